import { fraction } from '../fraction.ts';
import { Fault, type Span } from '../working/fault.ts';
import type { Sign, Value } from './part.ts';
import { checkDigits, negative, outcome } from './value.ts';

/** A number or a sign. `raised` is a power in small digits, as in 2³. */
export type Typed = Span & { kind: Sign | 'number' | 'raised' | 'open' | 'close' | 'end'; value?: Value };

const WHOLE = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?!\d|,\d{3})`;
// Not beside a second slash or a power, which the usual order of operations takes first.
const FRACTION = String.raw`(?<!/|(?:\^|\*\*)[\s-]*)(?:(${WHOLE}) +)?(${WHOLE})/(${WHOLE})(?![./]|\s*(?:\^|\*\*|[⁰¹²³⁴-⁹⁺⁻]))`;
const ONE_SIGN_FRACTION = `(?:(${WHOLE}) *)?([¼-¾⅐-⅞])`;
const DECIMAL = String.raw`(${WHOLE})(?:\.(\d+))?|\.(\d+)`;

const SPELLINGS: [Typed['kind'], string][] = [
  ['^', String.raw`\^|\*\*`],
  ['+', '[+➕]|plus'],
  ['-', '-|minus'],
  ['*', '[*×·⋅∙•∗✕✖⨯]|x(?![a-z])|times'],
  ['/', '[/÷:∶➗]|divided +by'],
  ['open', '[([{]'],
  ['close', String.raw`[)\]}]`],
  ['end', String.raw`=[\s?]*$|$`],
];

/** One spelling for each character, each in its own place. */
export function plain(text: string): string {
  return text
    .replace(/[！-～A-Z]/g, (letter) => letter.normalize('NFKC').toLowerCase())
    .replace(/[‐-―−➖]/g, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/[^\S\n]|[\u200b\u200e\u200f\u2060]|\ufe0f/g, ' ');
}

const wholeIn = (digits = '0'): bigint => BigInt(digits.replaceAll(',', ''));

/** The numbers and signs of some plain text, closed by an 'end'. */
export function symbolsOf(text: string): Typed[] {
  const symbols: Typed[] = [];
  const place = { from: 0, to: 0 };
  const match = (pattern: string): string[] | undefined => {
    const found = Object.assign(new RegExp(pattern, 'uy'), { lastIndex: place.from }).exec(text);
    if (found) place.to = place.from + found[0].length;
    return found ?? undefined;
  };

  const stacked = (whole: string | undefined, over: string, under: string): Value | undefined => {
    const [units, top, bottom] = [whole, over, under].map(wholeIn);
    const value = outcome(fraction(units * bottom + top), '/', fraction(bottom), place);
    // 12/4 is a division to be done, unless it is what something is divided by.
    const isStep = value.denominator === 1n && symbols.filter(({ kind }) => kind !== '-').at(-1)?.kind !== '/';
    if (whole ? top >= bottom : isStep) return undefined;
    return { ...value, text: `${whole ? `${units} ` : ''}${top}/${bottom}` };
  };
  const number = (): Value | undefined => {
    const [, whole, top, bottom] = match(FRACTION) ?? [];
    const value = top && stacked(whole, top, bottom);
    if (value) return value;
    const [, units, sign] = match(ONE_SIGN_FRACTION) ?? [];
    if (sign) return stacked(units, ...(sign.normalize('NFKC').split('⁄') as [string, string]));
    const [found, before = '0', after, afterBarePoint] = match(DECIMAL) ?? [];
    if (!found) return undefined;
    const places = after ?? afterBarePoint ?? '';
    const exact = fraction(wholeIn(before + places), 10n ** BigInt(places.length));
    return places ? { ...exact, text: `${wholeIn(before)}.${places}` } : exact;
  };
  const next = (): Omit<Typed, keyof Span> => {
    const value = number();
    if (value) return { kind: 'number', value: checkDigits(value, place) };
    const [, sign, digits] = match('([⁺⁻])?([⁰¹²³⁴-⁹]+)') ?? [];
    if (digits) {
      const power = checkDigits(fraction(wholeIn(digits.normalize('NFKC'))), place);
      return { kind: 'raised', value: sign === '⁻' ? negative(power) : power };
    }
    for (const [kind, pattern] of SPELLINGS) if (match(pattern)) return { kind };
    if (match('=[^]*')) throw new Fault('syntax', place, 'The picture works out the answer. Leave this out.');
    if (match(String.raw`[\d,]*,\d*`)) {
      throw new Fault('syntax', place, 'A comma can only mark thousands, as in 1,000. Write a decimal as 1.5.');
    }
    match(String.raw`\p{L}+|[^]`);
    throw new Fault('syntax', place, 'This is not a number or a sign. Use digits, + − × ÷ ^ and brackets.');
  };

  while (symbols.at(-1)?.kind !== 'end') {
    place.from = place.to;
    match(String.raw`\s*`);
    place.from = place.to;
    symbols.push({ ...next(), ...place });
  }
  return symbols;
}
