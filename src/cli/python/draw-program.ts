import { join } from 'node:path';
import type { Drawing } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { faultInWords } from '../../run/answer/fault-in-words.ts';
import { isPython } from '../../run/files/names.ts';
import { showPrinting } from '../../run/node/printing.ts';
import { shortName } from '../../run/node/script-files.ts';
import type { RunSettings } from '../run-flags.ts';
import { warnOf } from '../warnings.ts';
import { pathsImported } from './programs.ts';
import { findPython, runFile } from './run-file.ts';
import { saveChanges } from './save-changes.ts';

/** The picture of a Python file. Its printing is shown as it runs, and the data that it writes is saved. */
export async function drawProgram(
  path: string,
  { onNeed, ...settings }: RunSettings & { seed: string; seconds: number },
): Promise<Drawing> {
  const file = findPython(path);
  const nameOf = (name: string) => shortName(join(file.folder, name));
  // Making a file that is not there yet may mend an import. Data is not watched, since a run may write it.
  if (onNeed) for (const imported of await pathsImported(join(file.folder, file.name))) onNeed(imported);
  const onRead = (read: string) => isPython(read) && onNeed?.(read);
  const { print, flush, end } = showPrinting();
  const isWatched = settings.signal !== undefined;
  const outcome = await runFile(
    file,
    { ...settings, print, onRead, tellsChanges: true },
    isWatched ? undefined : flush,
  ).finally(end);
  if (outcome.changes) saveChanges(file.folder, outcome.changes, nameOf(file.name));
  if (outcome.error) throw new TurtleboardError(outcome.error.code, faultInWords(outcome.error, nameOf));
  const { drawing } = outcome as { drawing: Drawing };
  warnOf(nameOf(file.name), drawing);
  return drawing;
}
