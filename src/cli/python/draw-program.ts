import { join } from 'node:path';
import type { Drawing } from '../../drawing/scene.ts';
import { drawingOf, showPrinting } from '../../python/node/report.ts';
import { isChild, reportNeed } from '../child/report.ts';
import { shortName } from '../user-file/source.ts';
import { warnOf } from '../warnings.ts';
import { pathsImported } from './imports.ts';
import { type PythonFile, runFile, type Settings } from './run-file.ts';

/** The picture of a Python file, whose printing is shown as it runs. */
export async function drawProgram(file: PythonFile, settings: Settings): Promise<Drawing> {
  const nameOf = (path: string) => shortName(join(file.folder, path));
  // A run names what it needs only at its end, and a save must also end one that is stuck in an imported file.
  if (isChild) for (const path of await pathsImported(join(file.folder, file.name))) reportNeed(path);
  const shown = showPrinting();
  const result = await runFile(file, settings, shown.print, shown.flush).finally(shown.end);
  for (const path of result.needs) reportNeed(join(file.folder, path));
  const drawing = drawingOf(result, nameOf);
  warnOf(nameOf(file.name), drawing);
  return drawing;
}
