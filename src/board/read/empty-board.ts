import { type Box, boxAround, holds, isEmpty, middleOf, overlap } from '../../drawing/box.ts';
import { getOrCompute } from '../../drawing/get-or-compute.ts';
import { IDENTITY } from '../../drawing/matrix.ts';
import { rectanglePath } from '../../drawing/path.ts';
import { sample } from '../../drawing/samples.ts';
import type { Scene } from '../../drawing/scene.ts';
import { BOARD, SQUARE } from '../theme.ts';
import { type BoundedMark, boundedMarksOf, CLEAR, type Patch, patchOf } from './patch.ts';

const ON_BOARD = boxAround(0, 0, BOARD.width, BOARD.height);
const EVERYWHERE = boxAround(0, 0, 2 * BOARD.width, 2 * BOARD.width);
/** In cells. No part of a token covers so much. */
const BANNER_AREA = 2;
/** Samples to a pixel, for an area. */
const COARSE = 0.1;

/** A solution's picture with no moves: what it draws in every game, which is thus no token. */
export class EmptyBoard {
  readonly #marks: BoundedMark[];
  readonly #counts = new Map<string, number>();
  readonly #paper: BoundedMark;
  readonly #patches = new Map<string, Patch>();

  constructor(scene?: Scene) {
    this.#marks = scene ? boundedMarksOf(scene) : [];
    for (const key of this.#marks.map(keyOf)) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
    const paint = scene?.background ?? { kind: 'solid', rgb: '#ffffff', alpha: 1 };
    this.#paper = { mark: { paint, path: rectanglePath(EVERYWHERE) }, matrix: IDENTITY, opacity: 1, box: EVERYWHERE };
  }

  patchAt(box: Box): Patch {
    return getOrCompute(this.#patches, JSON.stringify(box), () => this.seenAt(this.#marks, box));
  }

  /** A game's marks on this board's own background, since a win may change that. */
  seenAt(marks: readonly BoundedMark[], box: Box): Patch {
    return patchOf([this.#paper, ...marks], box).map((pixel) => (pixel === CLEAR ? 0xffffff : pixel));
  }

  /** What a game's moves have added to it, leaving out any banner and all that is written on one. */
  tokensAmong(marks: readonly BoundedMark[]): BoundedMark[] {
    const counts = new Map(this.#counts);
    const banners: Box[] = [];
    let hasBegun = false;
    return marks.filter((mark) => {
      const key = keyOf(mark);
      const count = counts.get(key) ?? 0;
      counts.set(key, count - 1);
      if (isLarge(mark)) {
        // One that comes before the first token lies behind them all.
        if (hasBegun) banners.push(mark.box);
        return false;
      }
      if (count > 0 || banners.some((banner) => hasMiddleIn(mark, banner))) return false;
      hasBegun ||= hasMiddleIn(mark, ON_BOARD);
      return true;
    });
  }
}

export function hasMiddleIn({ box }: BoundedMark, area: Box): boolean {
  return holds(area, ...middleOf(box));
}

function keyOf({ mark: { path, width, paint }, matrix, opacity, box }: BoundedMark): string {
  return JSON.stringify([box, path.length, width, paint, matrix, opacity]);
}

/** Its bounds do not tell: a fill that is begun too soon has a long, thin tail. */
function isLarge(mark: BoundedMark): boolean {
  const box = overlap(mark.box, ON_BOARD);
  const least = BANNER_AREA * SQUARE ** 2;
  if (isEmpty(box) || (box.right - box.left) * (box.top - box.bottom) < least) return false;
  return sample([mark], ON_BOARD, COARSE).cover.filter(Boolean).length >= least * COARSE ** 2;
}
