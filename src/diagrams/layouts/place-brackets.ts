import { numeralSize, widthOf } from '../numeral.ts';
import { resultSize } from '../pieces.ts';
import type { Part } from '../working.ts';

export const SIZE = 46;
export const bracketRoom = (): number => widthOf('(', SIZE) + 2;
export const SIGN_ROOM = 46;

/** From a brace's ends down to its result. */
export const BRACE_DEPTH = 20;

const ROW_GAP = 8;

/** The stretch of the line that a part takes, and the y at which all that hangs under it ends. */
export interface Span {
  left: number;
  right: number;
  bottom: number;
}

/** Sets the expression along y = 0 from x = 0. Each step's result hangs below those of its sides. */
export function placeBrackets(root: Part): Map<Part, Span> {
  const spans = new Map<Part, Span>();
  const place = (part: Part, left: number): Span => {
    let span = { left, right: left + numeralSize(part.value, SIZE).width, bottom: -SIZE / 2 };
    if ('step' in part) {
      const first = place(part.sides[0], left + bracketRoom());
      const second = place(part.sides[1], first.right + SIGN_ROOM);
      const bottom = Math.min(first.bottom, second.bottom) - ROW_GAP - BRACE_DEPTH - resultSize(part.value).height;
      span = { left, right: second.right + bracketRoom(), bottom };
    }
    spans.set(part, span);
    return span;
  };
  place(root, 0);
  return spans;
}
