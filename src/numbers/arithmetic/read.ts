import { type Fraction, fraction, isWhole } from '../fraction.ts';
import { across, Fault, type Span } from '../working/fault.ts';
import { Parser } from '../working/parser.ts';
import { inDigits, plainCharacters, symbolsOf, type WrittenSymbol, writtenValue } from '../working/symbols.ts';
import { forkOf, isFork, isStacked, type Part, type Sign } from './part.ts';
import { asDecimal, checkDigits, negated, outcome } from './value.ts';

const MOST_CHARACTERS = 2000;
const MOST_NUMBERS = 40;
const MOST_STEPS = 100;
const DEEPEST = 100;

const WHOLE = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?!\d|,\d{3})`;
// Not beside a second slash or a power, which the usual order of operations takes first.
const FRACTION = new RegExp(
  String.raw`(?<!/|(?:\^|\*\*)[\s-]*)(?:${WHOLE} +)?${WHOLE}/${WHOLE}(?![./]|\s*(?:\^|\*\*|[⁰¹²³⁴-⁹⁺⁻]))`,
  'y',
);
/** `1½`, `½` or `.5`. */
const SHORT_FORM = new RegExp(String.raw`(?:${WHOLE} *)?[¼-¾⅐-⅞]|\.\d+`, 'y');

type Term = Part & Span;

const hasFraction = (part: Part): boolean => (isFork(part) ? part.sides.some(hasFraction) : isStacked(part.value));
const isNumber = ({ kind }: WrittenSymbol): boolean => kind === 'number' || kind === 'raised';

/** Any arithmetic, worked out in the usual order of operations. It throws a `Fault` at what cannot be. */
export function readArithmetic(typed: string): Part {
  if (typed.length > MOST_CHARACTERS) {
    const rest = { from: MOST_CHARACTERS, to: typed.length };
    throw new Fault('too-long', rest, 'An expression can have at most 2,000 characters.');
  }
  const symbols = symbolsOf(typed, plainCharacters(typed), (before, match) => [
    isOneNumber(match(FRACTION), before) && ['number', FRACTION],
    ['number', SHORT_FORM],
    ['end', /=[\s?]*$/y],
    ['=', /=.*/sy],
    ['stop', /,\d*/y],
    // A new line that starts with no sign is more likely another sum than something to multiply by.
    ['stop', /(?<=[\d)\]}¼-¾⅐-⅞⁰¹²³⁴-⁹] *)\n\s*[\d.([{¼-¾⅐-⅞]/y],
  ]);
  const stray = symbols.find(({ kind }) => ['=', 'stop', 'frac', 'unknown'].includes(kind));
  if (stray) throw new Fault('syntax', stray, whyRefused(stray));
  const extra = symbols.filter(isNumber)[MOST_NUMBERS];
  if (extra) throw new Fault('too-long', extra, `An expression can have at most ${MOST_NUMBERS} numbers.`);
  return new ArithmeticParser(symbols.filter(({ kind }) => kind !== 'newline')).whole();
}

/** `1/2` is one number. `12/4` is a division to be done, unless it is what something is divided by. */
function isOneNumber(written: string | undefined, before: readonly WrittenSymbol[]): boolean {
  const value = written && writtenValue(written);
  if (!value) return false;
  const lastSign = before.findLast(({ kind }) => kind !== '-' && kind !== 'newline');
  return written.includes(' ') || !isWhole(value) || lastSign?.kind === '/';
}

function whyRefused({ kind, plain }: WrittenSymbol): string {
  if (kind === '=') return 'The picture works out the answer. Leave this out.';
  if (plain[0] === '\n') return 'There is no sign between these lines. Put in + − × or ÷.';
  if (plain[0] === ',') return 'A comma can only mark thousands, as in 1,000. Write a decimal as 1.5.';
  return 'This is not a number or a sign. Use digits, + − × ÷ ^ and brackets.';
}

/** A number keeps the form that it was typed in, such as `0.50` or `2/4`, less any needless zeros in front. */
function leaf({ kind, plain, from, to }: WrittenSymbol): Term {
  const digits = kind === 'raised' ? plain.replace(/[⁺⁻]/, '').normalize('NFKC') : inDigits(plain).trim();
  const text = digits
    .replace(/^\./, '0.')
    .replace(/ +/, ' ')
    .replace(/(?<![\d.])0+(?=\d)/g, '');
  const value = checkDigits({ ...(writtenValue(text) as Fraction), text }, { from, to });
  return { value: plain[0] === '⁻' ? negated(value) : value, from, to };
}

class ArithmeticParser extends Parser<Term> {
  private readonly hasDecimals = this.symbols.some(({ plain }) => plain.includes('.'));
  private steps = 0;
  /** Brackets, minus signs and powers inside one another. */
  private nesting = 0;

  whole(): Term {
    if (this.peek().kind === 'end') throw new Fault('syntax', this.peek(), 'Type one, such as 2 + 3 × 4.');
    const root = this.sum();
    if (this.peek().kind === 'close') throw this.neverOpened();
    return root;
  }

  protected override sum(): Term {
    this.take('+');
    return super.sum();
  }

  protected step(left: Term, op: Sign, right: Term): Term {
    return this.fork(op, [left, right], across(left, right));
  }

  private fork(op: Sign, sides: Term[], place: Span): Term {
    if (++this.steps > MOST_STEPS) {
      throw new Fault('too-long', place, `An expression can have at most ${MOST_STEPS} steps.`);
    }
    const exact = outcome(sides.length > 1 ? sides[0].value : fraction(0), op, sides[sides.length - 1].value, place);
    const value = this.hasDecimals && !sides.some(hasFraction) ? asDecimal(exact) : exact;
    return { ...forkOf(op, sides, checkDigits(value, place)), ...place };
  }

  /** A power is taken before its minus sign, so −2² is −4. */
  protected operand(): Term {
    if (++this.nesting > DEEPEST) {
      throw new Fault('too-long', this.peek(), `Brackets and signs go at most ${DEEPEST} deep.`);
    }
    const minus = this.take('-');
    const term = minus ? this.operand() : this.power();
    this.nesting--;
    if (!minus) return term;
    const [isPlain, place] = [!isFork(term) && !term.isBracketed && term.value.numerator >= 0n, across(minus, term)];
    return isPlain ? { value: negated(term.value), ...place } : this.fork('-', [term], place);
  }

  private power(): Term {
    const first = this.take('number', 'open');
    if (!first) throw this.missingNumber();
    const base = first.kind === 'open' ? { ...this.bracket(first, () => this.sum()), isBracketed: true } : leaf(first);
    const sign = this.take('^', 'raised');
    if (!sign) return base;
    const power = this.step(base, '^', sign.kind === '^' ? this.operand() : leaf(sign));
    const second = this.take('^', 'raised');
    if (!second) return power;
    throw new Fault('syntax', second, 'This is a power of a power. Put in brackets to say which comes first.');
  }
}
