// What a solution's four tokens look like, learned from its own picture of them.
import { type Box, boxAround } from '../../drawing/box.ts';
import type { Scene } from '../../drawing/scene.ts';
import { centerOf } from '../picture/grid.ts';
import { type Cell, COLUMNS, landings, ROWS, resolveGame, TOKEN_TYPES, type TokenType } from '../rules.ts';
import { SQUARE } from '../theme.ts';
import { type Body, bodyAmong } from './body.ts';
import type { EmptyBoard } from './empty-board.ts';
import { FIVE_OF_EACH } from './games.ts';
import {
  type BoundedMark,
  boundedMarksOf,
  countUnlike,
  INSIDE,
  insideOf,
  isSamePixel,
  mostTypical,
  over,
  type Patch,
  patchOf,
} from './patch.ts';
import { marksIn, tokenDrawing } from './token-drawing.ts';

/** In a look, a pixel that is not the same in every copy. */
export const VARIES = -2;
/** With fewer pixels between them, two looks cannot be told apart. */
export const LEAST_DIFFERENCE = 6;

export interface Look {
  token: TokenType;
  patch: Patch;
  /** Its most typical copy, 100 × 100. */
  drawing: Scene;
  markCount: number;
  body?: Body;
}

/** Why no board of this solution can be called right. */
export interface Flaw {
  verdict: 'wrong' | 'unsure';
  cause: 'place' | 'look';
  message: string;
}

interface Learned extends Look {
  copies: Patch[];
  /** In pixels: how much the copies differ, and how much of a cell they change. */
  spread: number;
  ink: number;
}

/** As a share of a cell. A copy that is this much more unlike the rest than is usual has been spoiled by a slip. */
const SPOILED = 0.02;
/** As a share of a token's ink: how much may lie beyond one side of its cell. */
const MOST_SPILL = 0.12;
/** As a share of their spread. Random details whose colors differ by more than this may be what tells tokens apart. */
const SAME_COLORS = 0.3;

const CELLS = landings(resolveGame(FIVE_OF_EACH.moves));
const cellsOf = (token: TokenType): Cell[] => CELLS.filter((cell) => cell.token === token);

/** From the picture of `FIVE_OF_EACH`. A token that is not where it should be has no look. */
export function learnLooks(board: EmptyBoard, scene: Scene): { looks: Look[]; flaw?: Flaw } {
  const marks = board.tokensAmong(boundedMarksOf(scene));
  const learned = TOKEN_TYPES.flatMap((token) => learn(token, board, marks, scene) ?? []);
  const looks = learned.map(({ copies, spread, ink, ...look }) => look);
  return { looks, flaw: flawOfPlace(learned, board, marks) ?? flawOfLook(learned, board) };
}

function learn(token: TokenType, board: EmptyBoard, marks: BoundedMark[], scene: Scene): Learned | undefined {
  const drawn = cellsOf(token)
    .map((cell) => ({ cell, ...inkAt(insideOf(cell), board, marks) }))
    .filter(({ ink }) => ink >= LEAST_DIFFERENCE);
  if (drawn.length === 0) return undefined;
  const typical = mostTypical(drawn);
  const distances = drawn.map(({ patch }) => countUnlike(patch, typical.patch));
  const spread = distances.toSorted((a, b) => a - b)[drawn.length >> 1];
  const copies = drawn.filter((_, i) => distances[i] <= 2 * spread + SPOILED * INSIDE ** 2).map(({ patch }) => patch);
  const patch = typical.patch.map((pixel, at) =>
    copies.every((copy) => isSamePixel(copy[at], pixel)) ? pixel : VARIES,
  );
  const own = marksIn(marks, typical.cell);
  const drawing = tokenDrawing(own, typical.cell, scene);
  return { token, patch, drawing, markCount: own.length, body: bodyAmong(own), copies, spread, ink: typical.ink };
}

function inkAt(box: Box, board: EmptyBoard, marks: readonly BoundedMark[]): { patch: Patch; ink: number } {
  const empty = board.patchAt(box);
  const patch = patchOf(marks, box, empty);
  return { patch, ink: countUnlike(over(patch, empty), empty) };
}

function flawOfPlace(learned: Learned[], board: EmptyBoard, marks: BoundedMark[]): Flaw | undefined {
  if (marks.length === 0)
    return { verdict: 'wrong', cause: 'look', message: 'It draws the same board whatever the moves are.' };
  // Words may be a caption that lies beside the tokens.
  const shapes = marks.filter(({ mark }) => mark.node?.kind !== 'text');
  const inkBeside = (cell: Cell, [across, up]: number[]): number => {
    const { x, y } = centerOf(cell);
    const [depth, away] = [INSIDE / 2, SQUARE - INSIDE / 4];
    const band = boxAround(x + across * away, y + up * away, across ? depth : SQUARE, up ? depth : SQUARE);
    return inkAt(band, board, shapes).ink;
  };
  for (const { token, ink } of learned) {
    const cells = cellsOf(token);
    const [lowest, highest] = [cells[0], cells[cells.length - 1]];
    const spills = {
      'too far left': Math.min(...cells.map((cell) => inkBeside(cell, [-1, 0]))),
      'too far right': Math.min(...cells.map((cell) => inkBeside(cell, [1, 0]))),
      'too high': inkBeside(highest, [0, 1]),
      'too low': inkBeside(lowest, [0, -1]),
    };
    const [way, spill] = Object.entries(spills).reduce((most, each) => (each[1] > most[1] ? each : most));
    if (spill <= MOST_SPILL * ink) continue;
    // No token can reach the top of the last row in an empty column.
    const isEverywhere = [1, 3, 5].every((column) => inkBeside({ column, row: ROWS }, [0, -1]) > MOST_SPILL * ink);
    return isEverywhere
      ? {
          verdict: 'unsure',
          cause: 'place',
          message: 'Its board is drawn otherwise when there are no moves, so it cannot be read.',
        }
      : {
          verdict: 'wrong',
          cause: 'place',
          message: `Token ${token} reaches ${way} in column ${COLUMNS[lowest.column]}.`,
        };
  }
  return undefined;
}

function flawOfLook(learned: Learned[], board: EmptyBoard): Flaw | undefined {
  for (const [i, look] of learned.entries()) {
    const empty = board.patchAt(insideOf(cellsOf(look.token)[0]));
    const shown = over(look.patch, empty);
    if (telltales(shown, empty).length < LEAST_DIFFERENCE) {
      return {
        verdict: 'unsure',
        cause: 'look',
        message: `No part of token ${look.token} is the same twice, so it cannot be read.`,
      };
    }
    const twin = learned
      .slice(0, i)
      .find(({ patch }) => telltales(shown, over(patch, empty)).length < LEAST_DIFFERENCE);
    if (!twin) continue;
    const both = `Tokens ${twin.token} and ${look.token}`;
    return colorsApart(look.copies, twin.copies) <= LEAST_DIFFERENCE + SAME_COLORS * Math.min(look.spread, twin.spread)
      ? { verdict: 'wrong', cause: 'look', message: `${both} look the same.` }
      : {
          verdict: 'unsure',
          cause: 'look',
          message: `${both} change too much from copy to copy to be told apart.`,
        };
  }
  return undefined;
}

/** The pixels in which two looks always differ. */
export function telltales(a: Patch, b: Patch): number[] {
  const found: number[] = [];
  for (let at = 0; at < a.length; at++) {
    if (a[at] !== VARIES && b[at] !== VARIES && !isSamePixel(a[at], b[at])) found.push(at);
  }
  return found;
}

/** How many pixels of an average copy would have to change, for it to have the other's amounts of each color. */
function colorsApart(some: Patch[], others: Patch[]): number {
  const surplus = new Map<number, number>();
  const add = (copies: Patch[], sign: number): void => {
    // Shades that look the same must not count as two.
    for (const pixel of copies.flatMap((copy) => [...copy].map((each) => each & ~0x0f0f0f))) {
      surplus.set(pixel, (surplus.get(pixel) ?? 0) + sign / copies.length);
    }
  };
  add(some, 1);
  add(others, -1);
  return [...surplus.values()].reduce((sum, each) => sum + Math.max(each, 0), 0);
}
