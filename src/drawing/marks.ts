import { IDENTITY, type Matrix, multiply } from './matrix.ts';
import { isLayer, type Mark, type Part } from './parts.ts';
import type { Clip } from './scene.ts';

/** A clip, with the way from its coordinates to the picture's, and the clips around it. */
export interface Window extends Clip {
  matrix: Matrix;
  outer?: Window;
}

/** A mark with all the layers around it worked in. */
export interface SetMark {
  mark: Mark;
  /** From the mark's coordinates to the picture's. */
  matrix: Matrix;
  opacity: number;
  window?: Window;
  /** The source line that placed the drawing that it is in. */
  line?: number;
}

/** All that some parts paint, bottom to top, as one list. */
export function marksIn(parts: readonly Part[], matrix = IDENTITY): SetMark[] {
  const marks: SetMark[] = [];
  function add(parts: readonly Part[], around: Omit<SetMark, 'mark'>): void {
    for (const part of parts) {
      const matrix = part.matrix ? multiply(around.matrix, part.matrix) : around.matrix;
      if (!isLayer(part)) marks.push({ ...around, matrix, mark: part });
      else if (part.opacity > 0) {
        const window = part.clip ? { ...part.clip, matrix, outer: around.window } : around.window;
        const line = around.line ?? (part.node.kind === 'placed' ? part.node.line : undefined);
        add(part.inside(), { matrix, opacity: around.opacity * part.opacity, window, line });
      }
    }
  }
  add(parts, { matrix, opacity: 1 });
  return marks;
}
