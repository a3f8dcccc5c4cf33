import type { Operator } from '../fraction.ts';
import { across, brief, Fault, quoted, type Span } from './fault.ts';
import type { WrittenSymbol } from './symbols.ts';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

export function isOperator(kind: string | undefined): kind is Operator {
  return kind === '+' || kind === '-' || kind === '*' || kind === '/';
}

/** The grammar that workings and any arithmetic share: the four signs in their usual order, and brackets. */
export abstract class Parser<Term extends Span> {
  protected readonly symbols: readonly WrittenSymbol[];
  protected at = 0;
  /** How many brackets are open. */
  protected depth = 0;
  /** What else can mend a missing sign. */
  protected signAdvice = '';

  constructor(symbols: readonly WrittenSymbol[]) {
    this.symbols = symbols;
  }

  protected abstract operand(): Term;
  protected abstract step(left: Term, op: Operator, right: Term): Term;

  protected sum(first?: Term): Term {
    let left = this.product(first);
    for (let sign = this.take('+', '-'); sign; sign = this.take('+', '-')) {
      left = this.step(left, sign.kind as Operator, this.product());
    }
    return left;
  }

  private product(first?: Term): Term {
    let [left, op] = [first ?? this.operand(), '*' as Operator];
    for (;;) {
      const { kind } = this.peek();
      if (this.take('*', '/')) op = kind as Operator;
      else if (kind !== 'open' && kind !== 'number' && kind !== 'frac') return left;
      // With no sign, only a bracket can multiply, as in 2(3 + 4), and not after a division.
      else if (kind !== 'open' && this.peek(-1).kind !== 'close') throw this.missingSign();
      else if (op === '/' || this.peek(-2).kind === '/') {
        const message = 'This reads two ways: the last part could be multiplied by, or be part of what you divide by.';
        throw new Fault('syntax', across(left, this.operand()), `${message} Put in a × sign, or more brackets.`);
      }
      left = this.step(left, op, this.operand());
    }
  }

  /** What follows `opener`, up to and with its closing bracket. */
  protected bracket(opener: WrittenSymbol, readInside: () => Term): Term {
    this.depth++;
    const [inside, closer, wanted] = [readInside(), this.take('close'), CLOSERS[opener.plain]];
    this.depth--;
    if (!closer) throw new Fault('syntax', opener, `This bracket is never closed. Add a ${wanted} or take it out.`);
    if (closer.plain === wanted) return { ...inside, ...across(opener, closer) };
    throw new Fault('syntax', closer, `A ${opener.text} is closed by a ${wanted}, but this is a ${closer.text}.`);
  }

  protected missingSign(): Fault {
    const [last, next] = [this.peek(-1), this.peek()];
    const message = `There is no sign between ${brief(last.text)} and ${brief(next.text)}.`;
    return new Fault('syntax', across(last, next), `${message} Put in + − × or ÷${this.signAdvice}.`);
  }

  protected missingNumber(): Fault {
    const [last, next] = [this.symbols[this.at - 1], this.peek()];
    if (next.kind === 'close' && this.depth === 0) return this.neverOpened();
    if (isOperator(next.kind) || next.kind === '=' || !last) {
      return new Fault('syntax', next, `A number is missing before ${quoted(next.text)}.`);
    }
    return new Fault('syntax', last, `A number is missing after ${quoted(last.text)}.`);
  }

  protected neverOpened(): Fault {
    return new Fault('syntax', this.peek(), 'This bracket was never opened. Add one before it, or take it out.');
  }

  /** Past either end of the text, it gives the 'end'. */
  protected peek(ahead = 0): WrittenSymbol {
    return this.symbols[this.at + ahead] ?? this.symbols[this.symbols.length - 1];
  }

  protected take(...kinds: WrittenSymbol['kind'][]): WrittenSymbol | undefined {
    return kinds.includes(this.peek().kind) ? this.symbols[this.at++] : undefined;
  }
}
