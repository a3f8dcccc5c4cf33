import { type Fraction, fraction, type Operator } from '../fraction.ts';
import { across, brief, Fault, quoted, type Span } from './fault.ts';
import type { WrittenSymbol } from './symbols.ts';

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
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** A term for each line. `anyResults` is for rules under which a result may be negative or a fraction. */
export function parseLines(symbols: readonly WrittenSymbol[], anyResults: boolean): Term[] {
  return new Parser(joinBrokenLines(symbols), anyResults).lines();
}

class Parser {
  private readonly symbols: readonly WrittenSymbol[];
  private readonly anyResults: boolean;
  /** How each result so far begins (`-4`, `8/3`), which tells such a number from a sign and a tile. */
  private readonly stated = new Set<string>();
  private at = 0;
  private depth = 0;

  constructor(symbols: readonly WrittenSymbol[], anyResults: boolean) {
    this.symbols = symbols;
    this.anyResults = anyResults;
  }

  lines(): Term[] {
    const lines: Term[] = [];
    for (;;) {
      while (this.take('newline') || this.take('stop') || this.take('note'));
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
      if (this.anyResults) this.stated.add(this.numberAhead().spelling);
      sides.push(this.sum());
    }
    return sides.length === 1 ? sides[0] : { kind: 'chain', sides, ...across(sides[0], sides[sides.length - 1]) };
  }

  private sum(first?: Term): Term {
    let left = this.product(first);
    for (let op = this.peek().kind; op === '+' || op === '-'; op = this.peek().kind) {
      this.at++;
      left = step(left, op, this.product());
    }
    return left;
  }

  private product(first?: Term): Term {
    let left = first ?? this.operand(true);
    let divided = this.endsInFraction(left);
    for (;;) {
      const [last, next] = [this.peek(-1), this.peek()];
      if (next.kind === '*' || next.kind === '/') {
        const isFraction = next.kind === '*' || !this.isFractionBar(0);
        this.at++;
        const right = this.operand(isFraction && this.stated.has(this.numberAhead().spelling));
        divided = next.kind === '/' || this.endsInFraction(right);
        left = step(left, next.kind, right);
      } else if ((next.kind === 'number' || next.kind === 'frac') && last.kind === 'number') {
        const message = `There is no sign between ${brief(last.text)} and ${brief(next.text)}.`;
        throw new Fault('syntax', across(last, next), `${message} Put in + − × or ÷, or start a new line.`);
      } else if (next.kind === 'open' || next.kind === 'number' || next.kind === 'frac') {
        const right = this.operand(false);
        if (divided) {
          const message =
            'This reads two ways: the last part could be multiplied by, or be part of what you divide by.';
          throw new Fault('syntax', across(left, right), `${message} Put in a × sign, or more brackets.`);
        }
        left = step(left, '*', right);
      } else return left;
    }
  }

  /** Whether the operand just read was a fraction with no bracket around it. */
  private endsInFraction(operand: Term): boolean {
    return operand.kind === 'step' && this.peek(-1).kind === 'number';
  }

  private operand(mayBeFraction: boolean): Term {
    const opener = this.take('open');
    if (opener) return this.bracket(opener);
    const minus = ['number', 'frac'].includes(this.peek(1).kind) ? this.take('-') : undefined;
    const frac = this.take('frac');
    if (frac) return this.frac(frac, minus);
    const top = this.number(minus);
    if (!mayBeFraction || !this.isFractionBar(0)) return top;
    this.at++;
    const bottom = this.number();
    return { kind: 'step', op: '/', left: top, right: bottom, isFraction: true, ...across(top, bottom) };
  }

  /** `\frac{8}{3}` is a division with brackets of its own. */
  private frac(command: Span, minus?: Span): Term {
    const part = (): Term => (this.peek().text === '{' ? this.operand(false) : this.number());
    const [top, right] = [part(), part()];
    let left = top;
    if (minus && top.kind !== 'number') throw new Fault('syntax', minus, 'A minus sign needs a number before it.');
    if (minus && top.kind === 'number') left = { ...top, value: negative(top.value), from: minus.from };
    const isFraction = left.kind === 'number' && right.kind === 'number';
    return { kind: 'step', op: '/', left, right, isFraction, ...across(minus ?? command, right) };
  }

  private number(minus?: Span): Term {
    const symbol = this.peek();
    if (symbol.kind !== 'number') throw this.missingNumber();
    this.at++;
    const value = minus ? negative(symbol.value) : symbol.value;
    return { kind: 'number', value, ...across(minus ?? symbol, symbol) };
  }

  private bracket(opener: WrittenSymbol): Term {
    if (++this.depth > DEEPEST_BRACKETS) {
      throw new Fault('too-long', opener, `Brackets can go at most ${DEEPEST_BRACKETS} deep. Leave some out.`);
    }
    const inside = this.chain();
    const closer = this.take('close');
    const wanted = CLOSERS[opener.text.normalize('NFKC')];
    if (!closer) throw new Fault('syntax', opener, `This bracket is never closed. Add a ${wanted} or take it out.`);
    if (closer.text.normalize('NFKC') !== wanted) {
      throw new Fault('syntax', closer, `A ${opener.text} is closed by a ${wanted}, but this is a ${closer.text}.`);
    }
    this.depth--;
    return { ...inside, ...across(opener, closer) };
  }

  private missingNumber(): Fault {
    const [last, next] = [this.symbols[this.at - 1], this.peek()];
    if (next.kind === 'close' && this.depth === 0) return this.neverOpened();
    if (isOperator(next.kind) || next.kind === '=' || !last) {
      return new Fault('syntax', next, `A number is missing before ${quoted(next.text)}.`);
    }
    return new Fault('syntax', last, `A number is missing after ${quoted(last.text)}.`);
  }

  private neverOpened(): Fault {
    return new Fault('syntax', this.peek(), 'This bracket was never opened. Add one before it, or take it out.');
  }

  /** `−4 × 6` after a step that made −4. Any other minus at the start of a line takes away from the last result. */
  private startsWithNegativeResult(): boolean {
    const { spelling, length } = this.numberAhead();
    const isTight = this.peek().kind === '-' && this.peek().to === this.peek(1).from;
    return isTight && this.stated.has(spelling) && this.peek(length).kind !== '=';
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
    return isTight && top.kind === 'number' && bottom.kind === 'number' && /^[/／⁄∕]$/.test(bar.text);
  }

  private peek(ahead = 0): WrittenSymbol {
    return this.symbols[this.at + ahead] ?? this.symbols[this.symbols.length - 1];
  }

  private take(kind: WrittenSymbol['kind']): WrittenSymbol | undefined {
    return this.peek().kind === kind ? this.symbols[this.at++] : undefined;
  }
}

function negative({ numerator, denominator }: Fraction): Fraction {
  return fraction(-numerator, denominator);
}

function step(left: Term, op: Operator, right: Term): Term {
  return { kind: 'step', op, left, right, ...across(left, right) };
}

function isOperator(kind: string | undefined): kind is Operator {
  return kind === '+' || kind === '-' || kind === '*' || kind === '/';
}

/** A line goes on while a bracket is open, after a sign, and when the next starts with an equals sign. */
function joinBrokenLines(symbols: readonly WrittenSymbol[]): WrittenSymbol[] {
  const kept: WrittenSymbol[] = [];
  let depth = 0;
  for (const symbol of symbols) {
    const last = kept.at(-1)?.kind;
    if (symbol.kind === 'open') depth++;
    if (symbol.kind === 'close') depth--;
    if (symbol.kind === 'newline' && (depth > 0 || last === '=' || last === 'newline' || isOperator(last))) continue;
    if (symbol.kind === '=' && last === 'newline') kept.pop();
    if (symbol.kind !== '=' || kept.at(-1)?.kind !== '=' || last === '=') kept.push(symbol);
  }
  return kept;
}
