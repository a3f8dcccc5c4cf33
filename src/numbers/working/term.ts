// What a term says by itself, whatever the tiles.
import { calculate, type Fraction, isEqual } from '../fraction.ts';
import type { Term } from './parse.ts';

/** `last` is the value of the line above. Undefined for a division by 0. */
export function statedValue(term: Term, last?: Fraction): Fraction | undefined {
  if (term.kind === 'number') return term.value;
  if (term.kind === 'last-result') return last;
  if (term.kind === 'chain') return statedValue(term.sides[term.sides.length - 1], last);
  const [left, right] = [statedValue(term.left, last), statedValue(term.right, last)];
  return left && right && calculate(left, term.op, right);
}

/** For what follows an equals sign or starts afresh, and so never carries on from the line above. */
export function comesTo(term: Term, value: Fraction): boolean {
  const stated = statedValue(term);
  return stated !== undefined && isEqual(stated, value);
}

export const isNumber = (term: Term): boolean => term.kind === 'number' || (term.kind === 'step' && !!term.isFraction);

/** As in `78 = 75 + 3`. */
export const isResultFirst = ([first, next]: readonly Term[]): boolean =>
  first.kind === 'number' && next.kind !== 'number';

/** The number that a term starts with, and the fraction if that number is the top of one. */
export function openingsOf(term: Term): Term[] {
  if (term.kind !== 'step') return [term];
  return term.isFraction ? [term.left, term] : openingsOf(term.left);
}
