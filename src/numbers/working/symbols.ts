import type { Fraction, Operator } from '../fraction.ts';
import { Fault, quoted, type Span } from './fault.ts';
import { NOTE } from './note.ts';
import { LABEL, plainText } from './plain-text.ts';
import { CARD, MIXED, NUMBER, writtenValue } from './written-number.ts';

type Sign = Operator | '=' | 'open' | 'close' | 'newline' | 'stop' | 'frac';

/** One number or sign of a working, and its text as it was typed. */
export type WrittenSymbol = Span & { readonly text: string } & (
    | { readonly kind: 'number'; readonly value: Fraction }
    | { readonly kind: 'note'; readonly plain: string }
    | { readonly kind: Sign | 'end' }
  );

interface Spelling {
  /** A, J, Q and K are numbers. */
  cards: boolean;
  /** `2 2/3` is one number, and not a missing sign. */
  mixedNumbers: boolean;
  /** `= 100,100 + 3` is the end of one step and the start of the next. */
  splitResults: boolean;
}

const RESULT_BEFORE_STEP = /\d+(?=[,.]\d+ *[-+*/×÷x:])/y;
const POWER = /\*\*(?= *[\d(])|\^|[²³¹⁰⁴-⁹]+|squared|cubed|√|\\?sqrt/y;

const SPELLINGS: [Sign, RegExp][] = [
  ['stop', LABEL],
  ['frac', /\\[cdt]?frac(?![a-z])/y],
  ['=', /-+>|=+>?|(?:is +equal +to|equals?|makes?|gives?|is|\\to|\\rightarrow|\\implies)(?![a-z])/y],
  ['+', /\+|(?:plus|add)(?![a-z])/y],
  ['-', /-|(?:minus|take +away|subtract|less)(?![a-z])/y],
  ['*', /[*×•]|x(?=[ajqk]|[^a-z]|$)|(?:times(?: +by)?|multipl(?:y|ied) +by|\\times|\\cdot|\\ast)(?![a-z])/y],
  ['/', /[/÷:]|(?:divided? +by|over|\\div)(?![a-z])/y],
  ['open', /[([{]/y],
  ['close', /[)\]}]/y],
  ['newline', /\n/y],
  ['stop', /[,;.]|(?:then|and|so|thus|therefore)(?![a-z])/y],
];

/** The numbers and signs of a working, closed by an 'end'. */
export function symbolsOf(working: string, { cards, mixedNumbers, splitResults }: Spelling): WrittenSymbol[] {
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
    const note = match(NOTE);
    if (note) return { kind: 'note', plain: note, ...placed(note) };
    // As in LaTeX, \frac83 is 8 over 3.
    const inFrac = symbols.at(symbols.at(-1)?.kind === 'number' ? -2 : -1)?.kind === 'frac';
    const number =
      (inFrac && match(/\d/y)) ||
      (mixedNumbers && match(MIXED)) ||
      (splitResults && symbols.at(-1)?.kind === '=' && match(RESULT_BEFORE_STEP)) ||
      match(NUMBER) ||
      (cards && match(CARD));
    if (number) {
      const value = writtenValue(number);
      if (!value) throw refuse(number, 'The fraction in a mixed number must be less than 1. Is a sign missing?');
      return { kind: 'number', value, ...placed(number) };
    }
    const power = match(POWER);
    if (power) throw refuse(power, 'Powers and roots are not allowed. Use only + − × ÷ and brackets.');
    if (match(/(?<=\d),(?=\d)/y) && symbols.at(-2)?.kind !== '=') {
      throw refuse(',', 'This comma could be part of a number or end a step. To end a step, put a space after it.');
    }
    for (const [kind, pattern] of SPELLINGS) {
      const sign = match(pattern);
      if (sign) return { kind, ...placed(sign) };
    }
    const stranger = match(/\\?\p{L}+|./suy) ?? text[at];
    const advice = 'Write numbers in digits, and use only + − × ÷ and brackets.';
    throw refuse(stranger, `${quoted(placed(stranger).text)} is not a number or a sign. ${advice}`);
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
