import { type Fraction, negative, type Operator } from '../fraction.ts';
import type { Rules } from '../puzzle.ts';
import { across, Fault, quoted, type Span } from './fault.ts';
import { NOTE } from './note.ts';
import { isOperator, Parser } from './parser.ts';
import { LABEL, plainText } from './plain-text.ts';
import { CARD, MIXED, symbolsOf, type WrittenSymbol, writtenValue } from './symbols.ts';

/** What was written, before any number is matched to a tile. */
export type Term = Span &
  (
    | { readonly kind: 'number'; readonly value: Fraction }
    // The unwritten start of a line such as `× 9 = 702`.
    | { readonly kind: 'last-result' }
    // `isFraction`: typed like `8/3`, so it may name an earlier result.
    | { readonly kind: 'step'; op: Operator; left: Term; right: Term; isFraction?: boolean }
    // Sides joined by equals signs.
    | { readonly kind: 'chain'; readonly sides: readonly Term[] }
  );

const DEEPEST_BRACKETS = 50;

/** A term for each line, and the notes of what is left. With `splitResults`, `= 100,100 + 3` is parts of two steps. */
export function parseWorking(typed: string, rules: Rules, splitResults: boolean): [Term[], notes: WrittenSymbol[]] {
  const symbols = symbolsOf(typed, plainText(typed), (before) => [
    ['note', NOTE],
    // As in LaTeX, \frac83 is 8 over 3.
    before.at(before.at(-1)?.kind === 'number' ? -2 : -1)?.kind === 'frac' && ['number', /\d/y],
    !rules.wholeSteps && ['number', MIXED],
    splitResults && before.at(-1)?.kind === '=' && ['number', /\d+(?=[,.]\d+ *[-+*·/×÷x:])/y],
    rules.name === 'make24' && ['number', CARD],
    before.at(-2)?.kind !== '=' && ['unknown', /(?<=\d),(?=\d)/y],
    ['stop', LABEL],
  ]);
  for (const symbol of symbols) {
    const message = whyRefused(symbol);
    if (message) throw new Fault('syntax', symbol, message);
  }
  const lines = new WorkingParser(joinBrokenLines(symbols)).lines(rules);
  return [lines, symbols.filter(({ kind }) => kind === 'note')];
}

function whyRefused({ kind, plain, text }: WrittenSymbol): string | undefined {
  if (kind === 'number' && !writtenValue(plain)) {
    return 'The fraction in a mixed number must be less than 1. Is a sign missing?';
  }
  if (kind === '^' || kind === 'raised' || /^(?:squared|cubed|√|\\?sqrt)/.test(plain)) {
    return 'Powers and roots are not allowed. Use only + − × ÷ and brackets.';
  }
  if (kind !== 'unknown') return undefined;
  if (plain === ',') return 'This comma could be part of a number or end a step. To end a step, put a space after it.';
  return `${quoted(text)} is not a number or a sign. Write numbers in digits, and use only + − × ÷ and brackets.`;
}

/** A line goes on while a bracket is open, after a sign, and when the next starts with an equals sign. */
function joinBrokenLines(symbols: readonly WrittenSymbol[]): WrittenSymbol[] {
  const joined: WrittenSymbol[] = [];
  let depth = 0;
  for (const symbol of symbols) {
    const last = joined.at(-1)?.kind;
    if (symbol.kind === 'open') depth++;
    if (symbol.kind === 'close') depth--;
    if (symbol.kind === 'newline' && (depth > 0 || last === '=' || last === 'newline' || isOperator(last))) continue;
    if (symbol.kind === '=' && last === 'newline') joined.pop();
    if (symbol.kind !== '=' || joined.at(-1)?.kind !== '=' || last === '=') joined.push(symbol);
  }
  return joined;
}

class WorkingParser extends Parser<Term> {
  protected override signAdvice = ', or start a new line';
  /** How each result so far begins (`-4`, `8/3`), which tells such a number from a sign and a tile. */
  private results?: Set<string>;

  lines({ wholeSteps }: Rules): Term[] {
    if (!wholeSteps) this.results = new Set();
    const lines: Term[] = [];
    for (;;) {
      while (this.take('newline', 'stop', 'note'));
      if (this.take('end')) return lines;
      this.take('=');
      const { from, kind } = this.peek();
      const carriesOn = lines.length > 0 && isOperator(kind) && !this.startsWithNegativeResult();
      lines.push(this.chain(carriesOn ? { kind: 'last-result', from, to: from } : undefined));
      if (this.peek().kind === 'close') throw this.neverOpened();
    }
  }

  private chain(first?: Term): Term {
    const sides = [this.sum(first)];
    while (this.take('=')) {
      if (['end', 'stop'].includes(this.peek().kind)) break;
      this.results?.add(this.numberAhead().spelling);
      sides.push(this.sum());
    }
    return sides.length === 1 ? sides[0] : { kind: 'chain', sides, ...across(sides[0], sides[sides.length - 1]) };
  }

  protected step(left: Term, op: Operator, right: Term, isFraction?: boolean): Term {
    return { kind: 'step', op, left, right, isFraction, ...across(left, right) };
  }

  protected operand(): Term {
    const mayBeFraction = this.mayBeFraction();
    const opener = this.take('open');
    if (opener && this.depth === DEEPEST_BRACKETS) {
      throw new Fault('too-long', opener, `Brackets can go at most ${DEEPEST_BRACKETS} deep. Leave some out.`);
    }
    if (opener) return this.bracket(opener, () => this.chain());
    const minus = ['number', 'frac'].includes(this.peek(1).kind) ? this.take('-') : undefined;
    const frac = this.take('frac');
    if (frac) return this.frac(frac, minus);
    const top = this.number(minus);
    return mayBeFraction && this.isFractionBar(0) && this.take('/') ? this.step(top, '/', this.number(), true) : top;
  }

  /** In the middle of a product, `8/3` is one operand only if an earlier step gave that result. */
  private mayBeFraction(): boolean {
    const { kind } = this.peek(-1);
    if (kind !== '*' && kind !== '/') return kind !== 'close';
    return !this.isFractionBar(-1) && Boolean(this.results?.has(this.numberAhead().spelling));
  }

  /** `\frac{8}{3}` is a division with brackets of its own. */
  private frac(command: Span, minus?: Span): Term {
    const part = (): Term => (this.peek().text === '{' ? this.operand() : this.number());
    const [top, right] = [part(), part()];
    let left = top;
    if (minus && top.kind !== 'number') throw new Fault('syntax', minus, 'A minus sign needs a number before it.');
    if (minus && top.kind === 'number') left = { ...top, value: negative(top.value), from: minus.from };
    const isFraction = left.kind === 'number' && right.kind === 'number';
    return { ...this.step(left, '/', right, isFraction), ...across(minus ?? command, right) };
  }

  private number(minus?: Span): Term {
    const symbol = this.take('number');
    if (!symbol) throw this.missingNumber();
    const value = writtenValue(symbol.plain) as Fraction;
    return { kind: 'number', value: minus ? negative(value) : value, ...across(minus ?? symbol, symbol) };
  }

  /** `−4 × 6` after a step that made −4. Any other minus at the start of a line takes away from the last result. */
  private startsWithNegativeResult(): boolean {
    const { spelling, length } = this.numberAhead();
    const isTight = this.peek().kind === '-' && this.peek().to === this.peek(1).from;
    return isTight && Boolean(this.results?.has(spelling)) && this.peek(length).kind !== '=';
  }

  /** The next number with its minus and its fraction bar, and how many symbols that is. */
  private numberAhead(): { spelling: string; length: number } {
    const signs = this.peek().kind === '-' ? 1 : 0;
    const length = signs + (this.isFractionBar(signs + 1) ? 3 : 1);
    const symbols = this.symbols.slice(this.at, this.at + length);
    return { spelling: symbols.map(({ kind, text }) => (kind === 'number' ? text : kind)).join(''), length };
  }

  private isFractionBar(ahead: number): boolean {
    const [top, bar, bottom] = [this.peek(ahead - 1), this.peek(ahead), this.peek(ahead + 1)];
    const isTight = top.to === bar.from && bar.to === bottom.from;
    return isTight && top.kind === 'number' && bottom.kind === 'number' && bar.plain === '/';
  }
}
