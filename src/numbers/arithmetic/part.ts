import { SIGNS as FOUR_SIGNS } from '../expression.ts';
import { type Fraction, formatFraction, type Operator } from '../fraction.ts';

/** An exact value, and how it is written if not in lowest terms: `0.50`, `2/4`, `−1 1/2`. A slip has `isWrong`. */
export type Value = Fraction & { readonly text?: string; readonly isWrong?: boolean };

export type Sign = Operator | '^';

export interface Leaf {
  value: Value;
  isBracketed?: boolean;
}

/** A step. With one side it is a minus sign before a bracket or a power. */
export interface Fork extends Leaf {
  op: Sign;
  sides: Part[];
}

export type Part = Leaf | Fork;

export const isFork = (part: Part): part is Fork => 'op' in part;
export const signOf = (op: Sign): string => (op === '^' ? op : FOUR_SIGNS[op]);
export const formatValue = (value: Value): string => value.text ?? formatFraction(value);
export const isStacked = (value: Value): boolean => /\d\/\d+$/.test(formatValue(value));

/** In the order in which they are worked out. */
export function forksOf(part: Part): Fork[] {
  return isFork(part) ? [...part.sides.flatMap(forksOf), part] : [];
}

/** A step, with the brackets that its sides need in order to be read rightly. */
export function forkOf(op: Sign, [left, right]: Part[], value: Value): Fork {
  if (!right) return { op, value, sides: [isFork(left) ? afterSign(left) : { ...left, isBracketed: true }] };
  if (op !== '^') return { op, value, sides: [left, afterSign(right)] };
  const isBracketed = left.isBracketed || left.value.numerator < 0n || isStacked(left.value);
  return { op, value, sides: [{ ...left, isBracketed }, right] };
}

/** Two signs never stand side by side. */
function afterSign(part: Part): Part {
  if (part.isBracketed) return part;
  if (!isFork(part)) return { ...part, isBracketed: part.value.numerator < 0n };
  const [left, right] = part.sides;
  return right ? { ...part, sides: [afterSign(left), right] } : { ...part, isBracketed: true };
}

/** A step by itself, with each side already worked out. */
export function alone({ op, sides, value }: Fork): Fork {
  const numbers = sides.map((side) => ({ value: side.value }));
  return forkOf(op, numbers, value);
}

export function formatPart(part: Part): string {
  if (part.isBracketed) return `(${formatPart({ ...part, isBracketed: false })})`;
  if (!isFork(part)) return formatValue(part.value);
  const [left, right] = part.sides;
  if (!right) return `−${formatPart(left)}`;
  if (part.op === '^') return `${formatPart(left)}^${formatPart(right)}`;
  // On one line, 8 ÷ 1/3 could be taken for two divisions.
  const isBracketed = right.isBracketed || (part.op === '/' && !isFork(right) && isStacked(right.value));
  return `${formatPart(left)} ${signOf(part.op)} ${formatPart({ ...right, isBracketed })}`;
}

export function formatStep(fork: Fork): string {
  return `${formatPart(alone(fork))} = ${formatValue(fork.value)}`;
}
