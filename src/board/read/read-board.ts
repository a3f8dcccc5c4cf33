// Which token each cell of a solution's picture holds.

import { getOrCompute } from '../../drawing/get-or-compute.ts';
import type { Scene } from '../../drawing/scene.ts';
import { type Cell, COLUMNS, ROWS, type TokenType } from '../rules.ts';
import { wayOff } from './body.ts';
import type { EmptyBoard } from './empty-board.ts';
import { LEAST_DIFFERENCE, type Look, telltales, VARIES } from './looks.ts';
import {
  type BoundedMark,
  boundedMarksOf,
  countUnlike,
  insideOf,
  isSamePixel,
  mostTypical,
  over,
  type Patch,
  patchOf,
} from './patch.ts';
import { marksIn } from './token-drawing.ts';

export type Content = TokenType | 'empty';

interface Sighting {
  found: Content | 'other';
  /** Whether it is like enough to count against the student. */
  isClear: boolean;
}

export interface Reading extends Cell, Sighting {
  /** Such as "too far left", if this token was drawn here and lies off the cell. */
  wayOff(token: TokenType): string | undefined;
  /** Whether this token was the first thing drawn here, whatever covers it now. */
  beganAs(token: TokenType): boolean;
}

/** As shares of a cell: how much of it a line or a word may hide, and how much if the reading is to be clear. */
const MOST_UNLIKE = { read: 0.25, clearToken: 0.1, clearEmpty: 0.02 };
/** Of the pixels that tell two looks apart: the share that must be the one's, and the most that may be the other's. */
const [LEAST_FOR, MOST_AGAINST] = [0.6, 1 / 3];

const OTHER = { found: 'other', isClear: false } as const;
const CELLS: Cell[] = COLUMNS.flatMap((_, column) => Array.from({ length: ROWS }, (_, row) => ({ column, row })));

/** Gives what reads all 42 cells of each of one solution's pictures, column by column from the bottom. */
export function boardReader(board: EmptyBoard, looks: readonly Look[]): (scene: Scene) => Reading[] {
  const cells = CELLS.map((cell) => ({ cell, box: insideOf(cell), patch: board.patchAt(insideOf(cell)) }));
  const usual = mostTypical(cells.filter((_, i) => i % (ROWS + 1) === 0)).patch;
  const readUsual = cellReader(usual, looks);
  const readers = cells.map(({ patch }) => {
    // A token that is drawn in every game must not pass for the empty cell's own look.
    const { found, isClear } = readUsual(patch);
    const isUsual = (typeof found === 'number' && isClear) || countUnlike(patch, usual) === 0;
    return isUsual ? readUsual : cellReader(patch, looks);
  });
  const lookOf = (token: TokenType): Look | undefined => looks.find((look) => look.token === token);
  return (scene) => {
    const marks = boundedMarksOf(scene);
    const tokens = board.tokensAmong(marks);
    return cells.map(({ cell, box, patch: empty }, i): Reading => {
      const [read, own] = [readers[i], marksIn(tokens, cell)];
      const painted = (some: BoundedMark[]): Patch => over(patchOf(some, box, empty), empty);
      const seen = board.seenAt(marks, box);
      const sighting = read(seen);
      // A banner may look like an empty cell, or show the winning token.
      const beneath = painted(tokens);
      const isHidden = countUnlike(seen, beneath) > 0 && read(beneath).found !== sighting.found;
      return {
        ...cell,
        ...(isHidden ? OTHER : sighting),
        wayOff(token) {
          const body = lookOf(token)?.body;
          return body && wayOff(body, own, cell);
        },
        beganAs: (token) => read(painted(own.slice(0, lookOf(token)?.markCount))).found === token,
      };
    });
  };
}

/** The nearest look may owe that to its random parts, so it must also beat each of the others where the two differ. */
function cellReader(blank: Patch, looks: readonly Look[]): (seen: Patch) => Sighting {
  const candidates = [
    { found: 'empty' as Content, patch: blank },
    ...looks.map(({ token, patch }) => ({ found: token, patch: over(patch, blank) })),
  ];
  const contests = new Map<Patch, { rival: Patch; pixels: number[] }[]>();
  const contestsOf = (look: Patch) =>
    getOrCompute(contests, look, () =>
      candidates
        .map(({ patch: rival }) => ({ rival, pixels: telltales(look, rival) }))
        .filter(({ pixels }) => pixels.length >= LEAST_DIFFERENCE),
    );
  return (seen) => {
    const beatsAll = (look: Patch): boolean =>
      contestsOf(look).every(
        ({ rival, pixels }) =>
          shareAlike(seen, look, pixels) >= LEAST_FOR && shareAlike(seen, rival, pixels) <= MOST_AGAINST,
      );
    const best = candidates
      .map((each) => ({ ...each, unlike: shareUnlike(seen, each.patch) }))
      .sort((a, b) => a.unlike - b.unlike)
      .find(({ unlike, patch }) => unlike <= MOST_UNLIKE.read && beatsAll(patch));
    if (!best) return OTHER;
    const { found, unlike } = best;
    return { found, isClear: unlike <= MOST_UNLIKE[found === 'empty' ? 'clearEmpty' : 'clearToken'] };
  };
}

function shareAlike(seen: Patch, look: Patch, pixels: number[]): number {
  let alike = 0;
  for (const at of pixels) if (isSamePixel(seen[at], look[at])) alike++;
  return alike / pixels.length;
}

function shareUnlike(seen: Patch, look: Patch): number {
  let [unlike, steady] = [0, 0];
  for (let at = 0; at < seen.length; at++) {
    if (look[at] === VARIES) continue;
    steady++;
    if (!isSamePixel(seen[at], look[at])) unlike++;
  }
  return steady > 0 ? unlike / steady : 1;
}
