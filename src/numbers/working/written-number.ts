import { calculate, type Fraction, fraction } from '../fraction.ts';

const CARDS: Record<string, number> = { a: 1, j: 11, q: 12, k: 13, ace: 1, jack: 11, queen: 12, king: 13 };
export const CARD = /(?:ace|jack|queen|king|[ajqk])(?![a-wyz])/y;
export const NUMBER = /(?:[1-9]\d{0,2}(?:(?:,|\{,\})\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\da-z)\]}.])\.\d+/y;
/** `2 2/3`, `2\frac{2}{3}`, `2⅔`, or `⅔` alone. */
export const MIXED = /\d+ +\d+\/\d+(?!\.?\d)|\d+ *\\[cdt]?frac\{\d+\}\{\d+\}|(?:\d+ *)?[¼-¾⅐-⅞]/y;

/** The value of a card, a decimal or a fraction. Undefined for `1/0`, and for `2 4/3`, which is no mixed number. */
export function writtenValue(written: string): Fraction | undefined {
  if (written in CARDS) return fraction(CARDS[written]);
  if (/^[\d.,{}]+$/.test(written)) {
    const [whole, decimals = ''] = written.replace(/[,{}]/g, '').split('.');
    return fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
  }
  const spelledOut = written.replace(/[¼-¾⅐-⅞]/, (part) => ` ${part.normalize('NFKC')}`);
  const [bottom, top, whole] = (spelledOut.match(/\d+/g) ?? []).map(BigInt).reverse();
  if (whole === undefined) return calculate(fraction(top), '/', fraction(bottom));
  return top < bottom ? fraction(whole * bottom + top, bottom) : undefined;
}
