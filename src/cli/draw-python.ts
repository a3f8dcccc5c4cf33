// What `draw` does with one Python program.

import { mkdirSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Drawing } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { pathsImported } from '../marking/parts.ts';
import { faultInWords } from '../run/answer/fault-in-words.ts';
import { isPython } from '../run/files/names.ts';
import type { FolderChanges } from '../run/job.ts';
import { placeIn } from '../run/node/folder.ts';
import { showPrinting } from '../run/node/printing.ts';
import { runPythonProgram } from '../run/node/run-python.ts';
import { programAt, shortName } from '../run/node/user-files.ts';
import { printWarnings, type RunSettings } from './own-code.ts';
import { standardInput } from './read-input.ts';
import { exitOnSignal, note } from './terminal.ts';
import { writeAtomically } from './write-file.ts';

/** The picture of a Python file. Its printing is shown as it runs, and the data that it writes is saved. */
export async function drawProgram(
  path: string,
  { onNeed, ...settings }: RunSettings & { seed: string; seconds: number },
): Promise<Drawing> {
  const file = programAt(path);
  const nameOf = (name: string) => shortName(join(file.folder, name));
  // Making a file that is not there yet may mend an import. Data is not watched, since a run may write it.
  if (onNeed) for (const imported of pathsImported(file)) onNeed(join(file.folder, imported));
  const onRead = (read: string) => isPython(read) && onNeed?.(join(file.folder, read));
  const { print, flush, end } = showPrinting();
  // Under --watch, nobody is there to type.
  const input = standardInput(settings.signal ? undefined : flush);
  const running = runPythonProgram(file, { ...settings, input, print, onRead, reportsChanges: true });
  const outcome = await exitOnSignal(running).finally(end);
  if (outcome.changes) saveChanges(file.folder, outcome.changes, nameOf(file.name));
  if (outcome.error) throw new TurtleboardError(outcome.error.code, faultInWords(outcome.error, nameOf));
  const { drawing } = outcome as { drawing: Drawing };
  printWarnings(nameOf(file.name), drawing);
  return drawing;
}

/** What a person or a tool may run later. */
const CODE =
  /\.(py[cdiwz]?|pth|ipynb|[cm]?[jt]sx?|node|sh|bash|zsh|fish|command|desktop|bat|cmd|ps1|vbs|lnk|exe|dll|so|dylib|jar|java|c|cc|cpp|cs|h|go|rs|rb|pl|php|lua|r)[. ]*$|^(makefile|package\.json|pyproject\.toml|setup\.cfg)$/i;
const MOST_NAMED = 10;

/** Saves the data that a program wrote in its copy of `folder`, and says what it does not keep. */
function saveChanges(folder: string, { written, deleted }: FolderChanges, program: string): void {
  const refused = deleted.map((path) => `${path} was not deleted, as a program can delete nothing here.`);
  for (const { path, content } of written) {
    try {
      const place = placeIn(folder, path);
      if (!place) throw new Error('it leads out of the folder');
      checkIsData(place, relative(folder, place).split(sep), content === undefined);
      mkdirSync(content === undefined ? place : dirname(place), { recursive: true });
      if (content !== undefined) writeAtomically(place, Buffer.from(content, 'base64'));
    } catch (error) {
      refused.push(`${path} was not saved: ${(error as Error).message.replace(/^Cannot write .*: |\.$/g, '')}.`);
    }
  }
  const more = refused.length - MOST_NAMED;
  for (const why of refused.slice(0, MOST_NAMED)) note(`warning: ${program}: ${why}`);
  if (more > 0) note(`warning: ${program}: Changes to ${more} more files were not kept.`);
}

function checkIsData(place: string, names: string[], isFolder: boolean): void {
  if (names.some((name) => name.startsWith('.'))) throw new Error('a hidden file may hold settings or code');
  if (isFolder) return;
  // Some drives, such as a memory stick, mark every file as one that can be run.
  const mayRun =
    !names[names.length - 1].includes('.') && (statSync(place, { throwIfNoEntry: false })?.mode ?? 0) & 0o111;
  if (mayRun || CODE.test(names[names.length - 1])) throw new Error('it is a file of code, and only data is saved');
}
