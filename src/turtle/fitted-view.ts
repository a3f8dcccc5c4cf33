import type { Box } from '../drawing/box.ts';
import type { Scene } from '../drawing/scene.ts';

export type View = Pick<Scene, 'x' | 'y' | 'width' | 'height'>;

/** The smallest view that holds a box and has its edges on whole numbers. */
export function viewAround(box: Box): View {
  // The slack keeps a last-bit difference in Math.sin from changing the size.
  const [left, bottom] = [box.left, box.bottom].map((edge) => Math.floor(edge + 1e-6));
  const [right, top] = [box.right, box.top].map((edge) => Math.ceil(edge - 1e-6));
  return { x: (left + right) / 2 + 0, y: (bottom + top) / 2 + 0, width: right - left, height: top - bottom };
}
