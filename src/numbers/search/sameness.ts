import { calculate, type Fraction, formatFraction, fraction } from '../fraction.ts';
import type { Search } from './search.ts';
import type { Term } from './term.ts';

type Values = Pick<Search, 'approximate' | 'exact'>;

/** A name for a run that all of its orders share. Tiles are named by value, so equal ones change places freely. */
export function keyOf(run: Term, values: Values): string {
  const isZero = values.approximate(run.value) === 0;
  if (run.kind === '*') {
    // With the same terms and the same value, two runs differ only in which way up equal values are divided, or a 1.
    return `[${listed([...run.above, ...run.below])}=${isZero ? apartFromZeros(run, values) : run.value}]`;
  }
  const either = run.below.filter((term) => hasNoSign(term, values));
  const sides = either.length
    ? [listed([...run.above, ...either]), listed(run.below.filter((term) => !either.includes(term)))]
    : [listed(run.above), listed(run.below)];
  return `(${(isZero ? sides.sort() : sides).join('-')})`;
}

function listed(terms: Term[]): string {
  return terms.length === 1
    ? terms[0].key
    : terms
        .map(({ key }) => key)
        .sort()
        .join();
}

/** Taking away a multiple of `a − b`, where those are equal, is adding that multiple of `b − a`. */
function hasNoSign(term: Term, values: Values): boolean {
  return (
    values.approximate(term.value) === 0 &&
    term.above.some(({ kind, value }) => kind && values.approximate(value) === 0)
  );
}

function apartFromZeros({ above, below }: Term, values: Values): string {
  let product = fraction(1);
  for (const term of [...above, ...below]) {
    if (values.approximate(term.value) === 0) continue;
    product = calculate(product, above.includes(term) ? '*' : '/', values.exact(term.value)) as Fraction;
  }
  return formatFraction(product);
}

/** Whether a run of whole numbers spends tiles to no purpose. The search never multiplies or divides by 1 alone. */
export function isPadded({ kind, above, below }: Term): boolean {
  if (below.length === 0) return false;
  const isSum = kind === '+';
  const [made, undone] = [totalsOf(above, isSum), totalsOf(below, isSum)];
  const all = undone[undone.length - 1];
  if (above.some(({ value }) => value === (isSum ? 2 * all : all * all))) return true;
  for (let i = 1; i < made.length; i++) {
    const j = undone.indexOf(made[i], 1);
    if (j > 0 && (i < made.length - 1 || j < undone.length - 1)) return true;
  }
  return false;
}

/** The total of each choice of terms, from none of them to all. */
function totalsOf(terms: Term[], isSum: boolean): number[] {
  const totals = [isSum ? 0 : 1];
  for (const { value } of terms) {
    for (let i = 0, count = totals.length; i < count; i++) totals.push(isSum ? totals[i] + value : totals[i] * value);
  }
  return totals;
}
