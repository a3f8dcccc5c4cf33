import { joinLine, splitLine } from '../../../run/files/source.ts';
import type { RunFile } from '../../../run/job.ts';
import { fileNameOf } from '../../code-files/code-file.ts';
import type { Draft } from '../../storage/drafts-collection.ts';

interface FileLine {
  file: Draft;
  line: number;
}

/**
 * Numbers the files of one opening, for the lines that its runs report. A file keeps its number while imports come
 * and go, since the picture on show may be from an earlier run.
 */
export class FileNumbers {
  #imported: string[] = [];

  of(file: Draft, main: Draft): number {
    if (file.id === main.id) return 0;
    return this.#imported.indexOf(file.id) + 1 || this.#imported.push(file.id);
  }

  /** The file and line that a run meant, if that file is still among `pool`, which starts with the one that is drawn. */
  find(joined: number | undefined, pool: readonly Draft[]): FileLine | undefined {
    const { file: number, line } = splitLine(joined ?? 0);
    const file = number === 0 ? pool[0] : pool.find(({ id }) => id === this.#imported[number - 1]);
    return file && line > 0 ? { file, line } : undefined;
  }

  /** Where a line of the files that `ran` is now. A picture stays on show while newer code is broken. */
  follow(joined: number | undefined, ran: readonly RunFile[], pool: readonly Draft[]): number | undefined {
    const found = this.find(joined, pool);
    const { file: number } = splitLine(joined ?? 0);
    const before = ran.find((file) => file.number === number);
    const line = found && before && movedLine(found.line, before.code, found.file.code);
    return line && joinLine(number, line);
  }
}

/** The number of a line after an edit, unless the line is gone. */
export function movedLine(line: number, before: string, after: string): number | undefined {
  if (before === after) return line;
  const [old, now] = [before, after].map((code) => code.split('\n').map((text) => text.trim()));
  const shortest = Math.min(old.length, now.length);
  let [top, bottom] = [0, 0];
  while (top < shortest && old[top] === now[top]) top++;
  while (top + bottom < shortest && old.at(-1 - bottom) === now.at(-1 - bottom)) bottom++;
  if (line <= top) return line;
  if (line > old.length - bottom) return line + now.length - old.length;
  // Between the first change and the last, a line is known by its text, and by its turn among lines of that text.
  const [oldTwins, newTwins] = [old, now].map((lines) =>
    lines.slice(top, lines.length - bottom).flatMap((text, i) => (text === old[line - 1] ? top + i + 1 : [])),
  );
  if (oldTwins.length === newTwins.length) return newTwins[oldTwins.indexOf(line)];
  return old.length === now.length ? line : undefined;
}

/** Such as "line 4 of shapes.ts". A line of the `only` file that there is needs no name. */
export function nameOfLine(found: FileLine | undefined, only: Draft | undefined): string | undefined {
  if (!found) return undefined;
  return found.file === only ? `line ${found.line}` : `line ${found.line} of ${fileNameOf(found.file)}`;
}
