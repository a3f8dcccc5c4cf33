// Which token each cell of a solution's picture holds.
import type { Scene } from '../../drawing/scene.ts';
import { type Cell, COLUMNS, ROWS, type TokenType } from '../rules.ts';
import type { EmptyBoard } from './empty-board.ts';
import { LEAST_DIFFERENCE, type Look, telltales, VARIES } from './looks.ts';
import { boundedMarksOf, countUnlike, insideOf, isSamePixel, mostTypical, over, type Patch, patchOf } from './patch.ts';

export type Content = TokenType | 'empty';

export interface Reading extends Cell {
  found: Content | 'other';
  /** Whether it is like enough to count against the student. */
  isClear: boolean;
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
  // A token that is drawn in every game must not pass for the empty cell's own look.
  const blanks = cells.map(({ patch }) => {
    const { found, isClear } = read(patch, usual, looks);
    return typeof found === 'number' && isClear ? usual : patch;
  });
  return (scene) => {
    const marks = boundedMarksOf(scene);
    const tokens = board.tokensAmong(marks);
    return cells.map(({ cell, box, patch: empty }, i) => {
      const seen = board.seenAt(marks, box);
      const reading = read(seen, blanks[i], looks);
      // A banner may look like an empty cell, or show the winning token.
      const beneath = over(patchOf(tokens, box, empty), empty);
      const isHidden = countUnlike(seen, beneath) > 0 && read(beneath, blanks[i], looks).found !== reading.found;
      return { ...cell, ...(isHidden ? OTHER : reading) };
    });
  };
}

/** The nearest look may owe that to its random parts, so it must also beat each of the others where the two differ. */
function read(seen: Patch, blank: Patch, looks: readonly Look[]): Omit<Reading, keyof Cell> {
  const candidates = [
    { found: 'empty' as Content, patch: blank },
    ...looks.map(({ token, patch }) => ({ found: token, patch: over(patch, blank) })),
  ]
    .map((each) => ({ ...each, unlike: shareUnlike(seen, each.patch) }))
    .sort((a, b) => a.unlike - b.unlike);
  const beats = (look: Patch, rival: Patch): boolean => {
    const pixels = telltales(look, rival);
    const share = (patch: Patch) => pixels.filter((at) => isSamePixel(seen[at], patch[at])).length / pixels.length;
    return pixels.length < LEAST_DIFFERENCE || (share(look) >= LEAST_FOR && share(rival) <= MOST_AGAINST);
  };
  const best = candidates.find(
    (one) =>
      one.unlike <= MOST_UNLIKE.read && candidates.every((rival) => rival === one || beats(one.patch, rival.patch)),
  );
  if (!best) return OTHER;
  return {
    found: best.found,
    isClear: best.unlike <= MOST_UNLIKE[best.found === 'empty' ? 'clearEmpty' : 'clearToken'],
  };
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
