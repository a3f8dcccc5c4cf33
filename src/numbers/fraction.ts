/**
 * An exact value of any size, in lowest terms, with a denominator above 0.
 *
 * @example
 * const { numerator, denominator } = stepsOf(expression)[0].value; // 8n and 3n for 8 ÷ 3
 */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export type Operator = '+' | '-' | '*' | '/';

/** The denominator must not be 0. */
export function fraction(numerator: number | bigint, denominator: number | bigint = 1n): Fraction {
  const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
  let [common, rest] = [bottom, top % bottom];
  while (rest !== 0n) [common, rest] = [rest, common % rest];
  if (common < 0n !== bottom < 0n) common = -common;
  return { numerator: top / common, denominator: bottom / common };
}

/** Undefined for a division by 0. */
export function calculate(left: Fraction, op: Operator, right: Fraction): Fraction | undefined {
  const [a, b, c, d] = [left.numerator, left.denominator, right.numerator, right.denominator];
  if (op === '/') return c === 0n ? undefined : fraction(a * d, b * c);
  return fraction(op === '*' ? a * c : op === '+' ? a * d + c * b : a * d - c * b, b * d);
}

export function negative({ numerator, denominator }: Fraction): Fraction {
  return { numerator: -numerator, denominator };
}

export function distanceFrom(target: number, { numerator, denominator }: Fraction): Fraction {
  const gap = numerator - BigInt(target) * denominator;
  return { numerator: gap < 0n ? -gap : gap, denominator };
}

export function isWhole({ denominator }: Fraction): boolean {
  return denominator === 1n;
}

export function isEqual(a: Fraction, b: Fraction): boolean {
  return a.numerator === b.numerator && a.denominator === b.denominator;
}

/** As near as a number can be. */
export function toNumber({ numerator, denominator }: Fraction): number {
  return Number(numerator) / Number(denominator);
}

/** `24`, `8/3` or `−4`. */
export function formatFraction({ numerator, denominator }: Fraction): string {
  return `${numerator}${denominator === 1n ? '' : `/${denominator}`}`.replace('-', '−');
}
