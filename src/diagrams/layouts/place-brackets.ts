import type { Fork, Part } from '../../numbers/arithmetic/part.ts';
import { resultSize } from '../pieces.ts';
import type { Worked } from '../working.ts';
import { type Line, moved, reachOf, typeset } from './typeset.ts';

export const SIZE = 46;

/** From a brace's ends down to its result. */
export const BRACE_DEPTH = 20;

const ROW_GAP = 8;

/** The stretch of the line that a step takes, and the y at which its result ends. */
export interface Span {
  left: number;
  right: number;
  bottom: number;
}

/** Sets the expression around (0, 0). Each step's result hangs below all earlier ones that it would meet. */
export function placeBrackets({ root, forks, goal }: Worked): { line: Line; spans: Map<Part, Span>; whole: Span } {
  // With the whole expression on show from the start, brackets around it, a power or a negative would add nothing.
  const isHeld = (fork: Fork) => Boolean(goal) || (fork !== root && fork.op !== '^' && fork.sides.length > 1);
  const set = typeset(root, SIZE, isHeld);
  const line = moved(set, -set.width / 2);
  const spans = new Map<Part, Span>();
  const taken: Span[] = [reachOf(line)];
  for (const fork of forks) {
    const [span, { width, height }] = [reachOf(line, fork), resultSize(fork.value)];
    const overhang = Math.max(0, (width + ROW_GAP - span.right + span.left) / 2);
    const [left, right] = [span.left - overhang, span.right + overhang];
    const above = taken.filter((other) => other.left < right && other.right > left);
    const bottom = Math.min(...above.map((other) => other.bottom)) - ROW_GAP - BRACE_DEPTH - height;
    spans.set(fork, { ...span, bottom });
    taken.push({ left, right, bottom });
  }
  const [left, right, bottom] = (['left', 'right', 'bottom'] as const).map((side) => taken.map((span) => span[side]));
  return { line, spans, whole: { left: Math.min(...left), right: Math.max(...right), bottom: Math.min(...bottom) } };
}
