import { movedLine } from '../../../editor/trace.ts';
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

/** Such as "line 4 of shapes.ts". A line of the `only` file that there is needs no name. */
export function nameOfLine(found: FileLine | undefined, only: Draft | undefined): string | undefined {
  if (!found) return undefined;
  return found.file === only ? `line ${found.line}` : `line ${found.line} of ${fileNameOf(found.file)}`;
}
