// Where one copy of a token lies. Its pixels cannot say: copies that drift apart look like a token with random parts.
import { boxAround, sizeOf } from '../../drawing/box.ts';
import { sample } from '../../drawing/samples.ts';
import { centerOf } from '../picture/grid.ts';
import type { Cell } from '../rules.ts';
import { SQUARE } from '../theme.ts';
import type { BoundedMark } from './patch.ts';

/** The size of a token's background: its largest solid shape that is about as large as a cell. */
export type Body = [width: number, height: number];

/** In pixels. */
const [LEAST_SIDE, MOST_OFFSET] = [60, 10];
/** As a share of its bounds. A disc is solid, and a turtle whose nose sticks out is not. */
const SOLID = 0.7;

export function bodyAmong(marks: readonly BoundedMark[]): Body | undefined {
  const fits = (side: number): boolean => side >= LEAST_SIDE && side <= SQUARE + MOST_OFFSET;
  const isSolid = (mark: BoundedMark): boolean => {
    const { cover } = sample([mark], mark.box);
    return cover.filter(Boolean).length >= SOLID * cover.length;
  };
  const sizes = marks.filter((mark) => sizeOf(mark.box).every(fits) && isSolid(mark)).map(({ box }) => sizeOf(box));
  return sizes.sort((a, b) => b[0] * b[1] - a[0] * a[1])[0];
}

/** Such as "too far left", if the cell's marks have this body and it is nowhere in place. A token may have fallen there. */
export function wayOff(body: Body, marks: readonly BoundedMark[], cell: Cell): string | undefined {
  const { x, y } = centerOf(cell);
  const square = boxAround(x, y, SQUARE, SQUARE);
  const ways = marks.flatMap((mark) => {
    if (sizeOf(mark.box).some((side, i) => Math.abs(side - body[i]) > 1)) return [];
    const [left, right] = [square.left - mark.box.left, mark.box.right - square.right];
    const [below, above] = [square.bottom - mark.box.bottom, mark.box.top - square.top];
    // It is off by as much as it both sticks out on one side and falls short on the other.
    const offsets = {
      'too far left': Math.min(left, -right),
      'too far right': Math.min(right, -left),
      'too low': Math.min(below, -above),
      'too high': Math.min(above, -below),
    };
    return [Object.entries(offsets).find(([, offset]) => offset > MOST_OFFSET)?.[0]];
  });
  return ways.includes(undefined) ? undefined : ways[0];
}
