import type { Drawing } from '../drawing/scene.ts';
import { WALKING_SPEED } from '../turtle/draw.ts';
import type { Program } from '../turtle/turtle.ts';
import { drawExport, kindOfExport } from '../user-code/default-export.ts';
import { runUserFile } from './user-file/run-user-file.ts';
import { warnOf } from './warnings.ts';

/** The picture of a user's file. A program's turtle walks if the picture is to be animated. */
export async function drawFile(
  file: string,
  isAnimated: boolean,
): Promise<{ kind: ReturnType<typeof kindOfExport>; drawing: Drawing }> {
  const drawn = await runUserFile(file, (exported) => ({
    kind: kindOfExport(exported),
    drawing: drawExport(exported, isAnimated ? WALKING_SPEED : 0),
  }));
  warnOf(file, drawn.drawing);
  return drawn;
}

/** A file's program or drawing. A program is tried at once, so that a fault is traced to its line. */
export async function loadDrawing(file: string): Promise<Program | Drawing> {
  return runUserFile(file, (exported) => {
    const drawing = drawExport(exported);
    warnOf(file, drawing);
    return kindOfExport(exported) === 'program' ? (exported as Program) : drawing;
  });
}
