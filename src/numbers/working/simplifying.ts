import { isWhole } from '../fraction.ts';
import type { Term } from './parse.ts';

/** The sum that `line` starts with, if it is short enough to be the end of the line above with a part worked out. */
export function shorterSum(above: Term, line: Term): Term | undefined {
  const sum = line.kind === 'chain' ? line.sides[0] : line;
  const before = numbersIn(above.kind === 'chain' ? above.sides[above.sides.length - 1] : above);
  const after = numbersIn(sum);
  if (sum.kind !== 'step' || after.some(({ kind }) => kind === 'chain' || kind === 'last-result')) return undefined;
  // Fractions are rewritten without getting fewer: 3 − 8/3, then 9/3 − 8/3.
  const hasFraction = before.some((term) => term.kind === 'step' || (term.kind === 'number' && !isWhole(term.value)));
  return after.length < before.length || (hasFraction && after.length === before.length) ? sum : undefined;
}

/** A fraction counts as one number. */
function numbersIn(term: Term, found: Term[] = []): Term[] {
  if (term.kind === 'step' && !term.isFraction) return numbersIn(term.right, numbersIn(term.left, found));
  found.push(term);
  return found;
}
