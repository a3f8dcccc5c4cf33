// The lexer for workings and for any arithmetic. It refuses nothing, since each reader has its own advice to give.
import { calculate, type Fraction, fraction, type Operator } from '../fraction.ts';
import type { Span } from './fault.ts';

/** `raised` is a power in small digits, as in 2³. `stop` ends a step, and `frac` is LaTeX's `\frac`. */
type Sign = Operator | '^' | 'raised' | '=' | 'open' | 'close' | 'newline' | 'stop' | 'frac';

/** One number or sign, with its `text` as it was typed and its `plain` spelling. */
export interface WrittenSymbol extends Span {
  readonly kind: Sign | 'number' | 'note' | 'unknown' | 'end';
  readonly text: string;
  readonly plain: string;
}

export type Spelling = [WrittenSymbol['kind'], RegExp];

const CARDS: Record<string, number> = { a: 1, j: 11, q: 12, k: 13, ace: 1, jack: 11, queen: 12, king: 13 };
export const CARD = /(?:ace|jack|queen|king|[ajqk])(?![a-wyz])/y;
export const NUMBER = /(?:[1-9]\d{0,2}(?:(?:,|\{,\})\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\da-z)\]}.])\.\d+/y;
/** `2 2/3`, `2\frac{2}{3}`, `2⅔`, or `⅔` alone. */
export const MIXED = /\d+ +\d+\/\d+(?!\.?\d)|\d+ *\\[cdt]?frac\{\d+\}\{\d+\}|(?:\d+ *)?[¼-¾⅐-⅞]/y;

const SPELLINGS: Spelling[] = [
  ['number', NUMBER],
  ['^', /\^|\*\*/y],
  ['raised', /[⁺⁻]?[⁰¹²³⁴-⁹]+/y],
  ['frac', /\\[cdt]?frac(?![a-z])/y],
  ['=', /-+>|=+>?|(?:is +equal +to|equals?|makes?|gives?|is|\\to|\\rightarrow|\\implies)(?![a-z])/y],
  ['+', /\+|(?:plus|add)(?![a-z])/y],
  ['-', /-|(?:minus|take +away|subtract|less)(?![a-z])/y],
  ['*', /[*×•·]|x(?=[ajqk]|[^a-z]|$)|(?:times(?: +by)?|multipl(?:y|ied) +by|\\times|\\cdot|\\ast)(?![a-z])/y],
  ['/', /[/÷:]|(?:divided? +by|over|\\div)(?![a-z])/y],
  ['open', /[([{]/y],
  ['close', /[)\]}]/y],
  ['newline', /\n/y],
  ['stop', /[,;.]|(?:then|and|so|thus|therefore)(?![a-z])/y],
  ['unknown', /\\?\p{L}+|./suy],
];

const LOOKALIKES: [RegExp, string][] = [
  [/[\r\v\f\u0085\u2028\u2029]/g, '\n'],
  [/[^\S\n]|[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]|\ufe0f/g, ' '],
  [/[‐‑‒–—―−➖]/g, '-'],
  [/[✕✖⨯хХ]/g, '×'],
  [/∗/g, '*'],
  [/[⋅∙]/g, '·'],
  [/[⁄∕]/g, '/'],
  [/[➗∶]/g, '÷'],
  [/➕/g, '+'],
  [/[→⇒⟶⟹➔➜➡]/g, '='],
  [/、/g, ';'],
  [/。/g, '.'],
];

/** How far the full-width forms lie above ASCII. */
const FULL_WIDTH = 0xfee0;

/** One spelling for each character. Every character keeps its place, so that a fault can be marked. */
export function plainCharacters(typed: string): string {
  const text = typed
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase());
  return LOOKALIKES.reduce((changed, [pattern, plain]) => changed.replace(pattern, plain), text);
}

/** The spellings that only one reader has, which are tried first. `match` tries a pattern at the place reached. */
export type OwnSpellings = (
  before: readonly WrittenSymbol[],
  match: (pattern: RegExp) => string | undefined,
) => (Spelling | false)[];

/** The numbers and signs of `text`, which is the plain form of `typed`, closed by an 'end'. */
export function symbolsOf(typed: string, text: string, own: OwnSpellings): WrittenSymbol[] {
  const symbols: WrittenSymbol[] = [];
  let at = 0;
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0];
  };
  const matches = (spelling: Spelling | false): unknown => spelling && match(spelling[1]);
  const add = (kind: WrittenSymbol['kind'], plain = ''): void => {
    symbols.push({ kind, plain, from: at, to: at + plain.length, text: typed.slice(at, at + plain.length) });
    at += plain.length;
  };
  for (;;) {
    while (text[at] === ' ') at++;
    if (at === text.length) break;
    const [kind, pattern] = (own(symbols, match).find(matches) || SPELLINGS.find(matches)) as Spelling;
    add(kind, match(pattern));
  }
  add('end');
  return symbols;
}

/** A number with no commas, and with `2⅔` as `2 2/3`. */
export function inDigits(written: string): string {
  const spelledOut = (part: string): string => ` ${part.normalize('NFKC').replace('⁄', '/')}`;
  return written.replace(/,|\{,\}/g, '').replace(/[¼-¾⅐-⅞]/, spelledOut);
}

/** The value of a card, a decimal or a fraction. Undefined for `1/0`, and for `2 4/3`, which is no mixed number. */
export function writtenValue(written: string): Fraction | undefined {
  if (/^\d+$/.test(written)) return { numerator: BigInt(written), denominator: 1n };
  if (written in CARDS) return fraction(CARDS[written]);
  const digits = inDigits(written);
  if (/^[\d.]+$/.test(digits)) {
    const [whole, decimals = ''] = digits.split('.');
    return fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
  }
  const [bottom, top, whole] = (digits.match(/\d+/g) ?? []).map(BigInt).reverse();
  if (whole === undefined) return calculate(fraction(top), '/', fraction(bottom));
  return top < bottom ? fraction(whole * bottom + top, bottom) : undefined;
}
