import { quote } from '../../error.ts';
import { type Fraction, fraction, type Operator } from '../fraction.ts';
import { Fault, type Span } from './fault.ts';
import { plainText } from './plain-text.ts';

type Sign = Operator | '=' | 'open' | 'close' | 'newline' | 'stop';

/** One number or sign of a working, and its text as it was typed. */
export type WrittenSymbol = Span & { readonly text: string } & (
    | { readonly kind: 'number'; readonly value: Fraction }
    | { readonly kind: Sign | 'end' }
  );

interface Spelling {
  /** A, J, Q and K are numbers. */
  cards: boolean;
  /** `= 100,100 + 3` is the end of one step and the start of the next. */
  splitResults: boolean;
}

const CARDS: Record<string, number> = { a: 1, j: 11, q: 12, k: 13, ace: 1, jack: 11, queen: 12, king: 13 };
const CARD = /(?:ace|jack|queen|king|[ajqk])(?![a-wyz])/y;
const NUMBER = /(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\da-z)\]}.])\.\d+/y;
const RESULT_BEFORE_STEP = /\d+(?=[,.]\d+ *[-+*/×÷x:])/y;
const POWER = /\*\*(?= *[\d(])|\^|[²³¹⁰⁴-⁹]+|squared|cubed|√|sqrt/y;

const SPELLINGS: [Sign, RegExp][] = [
  ['stop', /(?:step *\d+ *[:.)]|(?:final +)?(?:answer|total|result)(?: *:| +is\b)?)/y],
  ['=', /-+>|=+>?|(?:is +equal +to|equals?|makes?|gives?|is)(?![a-z])/y],
  ['+', /\+|(?:plus|add)(?![a-z])/y],
  ['-', /-|(?:minus|take +away|subtract|less)(?![a-z])/y],
  ['*', /[*×•]|x(?=[ajqk]|[^a-z]|$)|(?:times(?: +by)?|multipl(?:y|ied) +by)(?![a-z])/y],
  ['/', /[/÷:]|(?:divided? +by|over)(?![a-z])/y],
  ['open', /[([{]/y],
  ['close', /[)\]}]/y],
  ['newline', /\n/y],
  ['stop', /[,;.]|(?:then|and|so)(?![a-z])/y],
];

/** The numbers and signs of a working, closed by an 'end'. */
export function symbolsOf(working: string, { cards, splitResults }: Spelling): WrittenSymbol[] {
  const text = plainText(working);
  const symbols: WrittenSymbol[] = [];
  let at = 0;
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0];
  };
  const placed = ({ length }: string) => ({ from: at, to: at + length, text: working.slice(at, at + length) });
  const refuse = (found: string, message: string): Fault => new Fault('syntax', placed(found), message);

  const next = (): WrittenSymbol => {
    const digits = (splitResults && symbols.at(-1)?.kind === '=' && match(RESULT_BEFORE_STEP)) || match(NUMBER);
    if (digits) return { kind: 'number', value: decimalValue(digits), ...placed(digits) };
    const card = cards && match(CARD);
    if (card) return { kind: 'number', value: fraction(CARDS[card]), ...placed(card) };
    const power = match(POWER);
    if (power) throw refuse(power, 'Powers and roots are not allowed. Use only + − × ÷ and brackets.');
    if (match(/(?<=\d),(?=\d)/y) && symbols.at(-2)?.kind !== '=') {
      throw refuse(',', 'This comma could be part of a number or end a step. To end a step, put a space after it.');
    }
    for (const [kind, pattern] of SPELLINGS) {
      const sign = match(pattern);
      if (sign) return { kind, ...placed(sign) };
    }
    const stranger = match(/\p{L}+|./suy) ?? text[at];
    const advice = 'Write numbers in digits, and use only + − × ÷ and brackets.';
    throw refuse(stranger, `${quote(placed(stranger).text)} is not a number or a sign. ${advice}`);
  };

  while (at < text.length) {
    if (text[at] === ' ') {
      at++;
      continue;
    }
    const symbol = next();
    symbols.push(symbol);
    at = symbol.to;
  }
  return [...symbols, { kind: 'end', ...placed('') }];
}

function decimalValue(digits: string): Fraction {
  const [whole, decimals = ''] = digits.replaceAll(',', '').split('.');
  return fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
}
