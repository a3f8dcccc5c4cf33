// Whether a token's paint fills its square, and stays near it.

import { markBounds } from '../../drawing/bounds.ts';
import { type Box, EMPTY, include, join } from '../../drawing/box.ts';
import type { Samples } from '../../drawing/samples.ts';
import { listed } from '../../text/plural.ts';
import { SQUARE } from '../theme.ts';
import { FINENESS, type ShapeMark, SIDE } from './shapes.ts';

/** With less paint than this, the board shows through. */
const COVERED = 0.9;
/** In square steps. */
const MOST_BARE = 2;
/** As a share of the square. A whole token that is tilted bares less than this. */
const MUCH = 1 / 4;

const REMEDY = "Start with a background in a solid color, as in t.dot(150, 'sky blue'), and draw on top of it.";
const PLACES = [
  ['the bottom left corner', 'the bottom side', 'the bottom right corner'],
  ['the left side', 'the middle', 'the right side'],
  ['the top left corner', 'the top side', 'the top right corner'],
];

/** What is left bare, as the rest of a sentence that starts with the token's name. */
export function describeBare({ cover }: Samples): string | undefined {
  const bare = new Uint8Array(SIDE * SIDE);
  // Only a whole block of four counts, which a hairline between two fills is too thin to hold.
  for (let at = 0; at < SIDE * (SIDE - 1); at++) {
    if (cover[at] >= COVERED || at % SIDE === SIDE - 1) continue;
    if (Math.max(cover[at + 1], cover[at + SIDE], cover[at + SIDE + 1]) >= COVERED) continue;
    bare[at] = bare[at + 1] = bare[at + SIDE] = bare[at + SIDE + 1] = 1;
  }
  const box = { ...EMPTY };
  const places = new Set<string>();
  let [count, tinted] = [0, 0];
  for (let at = bare.indexOf(1); at >= 0; at = bare.indexOf(1, at + 1)) {
    const [column, row] = [at % SIDE, Math.floor(at / SIDE)];
    count++;
    if (cover[at] > 0) tinted++;
    places.add(PLACES[Math.floor((3 * row) / SIDE)][Math.floor((3 * column) / SIDE)]);
    include(box, (column + 0.5 - SIDE / 2) / FINENESS, (row + 0.5 - SIDE / 2) / FINENESS);
  }
  if (count <= MOST_BARE * FINENESS ** 2) return undefined;
  const percent = Math.floor((100 * count) / bare.length);
  const share = percent === 100 ? 'all' : percent === 0 ? 'a little' : `${percent}%`;
  const state = tinted > count / 2 ? 'see-through' : 'bare';
  return `leaves ${share} of its square ${state}${percent === 100 ? '' : `, ${whereIs(box, places)}`}. ${REMEDY}`;
}

export function isMuchBare({ cover }: Samples): boolean {
  return cover.filter((share) => share < COVERED).length > MUCH * cover.length;
}

function whereIs({ left, right, bottom, top }: Box, places: Set<string>): string {
  const [x, y] = [Math.round((left + right) / 2) + 0, Math.round((bottom + top) / 2) + 0];
  const [isWide, isTall] = [right - left > 0.7 * SQUARE, top - bottom > 0.7 * SQUARE];
  const reachesSide = (low: number, high: number) => Math.max(-low, high) > SQUARE / 2 - 1;
  const [isAtSide, isAtEnd] = [reachesSide(left, right), reachesSide(bottom, top)];
  if (isTall && right - left < SQUARE / 4)
    return isAtSide ? `along the ${x < 0 ? 'left' : 'right'} side` : `in a strip from top to bottom at x = ${x}`;
  if (isWide && top - bottom < SQUARE / 4)
    return isAtEnd ? `along the ${y < 0 ? 'bottom' : 'top'} side` : `in a strip from left to right at y = ${y}`;
  if (places.size >= 8) return 'on every side';
  if (Math.max(right - left, top - bottom) < SQUARE / 2 && !isAtSide && !isAtEnd) return `in a hole at (${x}, ${y})`;
  if (places.size === 4 && [...places].every((place) => place.endsWith('corner'))) return 'in all four corners';
  return `at ${listed([...places])}`;
}

/** How far past a side is fair. A dot that covers the corners passes each side by 21. */
const MOST_SPILL = 30;

/** What lies well outside the square, as the rest of a sentence that starts with the token's name. */
export function describeSpill(marks: readonly ShapeMark[]): string | undefined {
  const { left, right, top, bottom } = marks.map(markBounds).reduce(join, EMPTY);
  const sides = Object.entries({ left: -left, right, top, bottom: -bottom })
    .map(([side, reach]) => ({ side, past: Math.round(reach - SQUARE / 2) }))
    .filter(({ past }) => past > MOST_SPILL);
  if (sides.length === 0) return undefined;
  const named = `the ${listed(sides.map(({ side }) => side))} side${sides.length > 1 ? 's' : ''}`;
  const advice = 'If it is meant to be seen, move it or make it smaller: the square runs from −50 to 50.';
  return `draws up to ${Math.max(...sides.map(({ past }) => past))} steps past ${named} of its square, and that part is cut off. ${advice}`;
}
