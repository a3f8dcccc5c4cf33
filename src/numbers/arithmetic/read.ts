import { fraction } from '../fraction.ts';
import { across, Fault, type Span } from '../working/fault.ts';
import { forkOf, isFork, isStacked, type Part, type Sign, type Value } from './part.ts';
import { plain, symbolsOf, type Typed } from './symbols.ts';
import { asDecimal, checkDigits, negative, outcome } from './value.ts';

const MOST_CHARACTERS = 2000;
const MOST_NUMBERS = 40;
const MOST_STEPS = 100;
const DEEPEST = 100;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

type Term = Part & Span;

const hasFraction = (part: Part): boolean => (isFork(part) ? part.sides.some(hasFraction) : isStacked(part.value));

/** Any arithmetic, worked out in the usual order of operations. It throws a `Fault` at what cannot be. */
export function readArithmetic(typed: string): Part {
  if (typed.length > MOST_CHARACTERS) {
    const rest = { from: MOST_CHARACTERS, to: typed.length };
    throw new Fault('too-long', rest, 'An expression can have at most 2,000 characters.');
  }
  const text = plain(typed);
  const symbols = symbolsOf(text);
  const extra = symbols.filter(({ value }) => value)[MOST_NUMBERS];
  if (extra) throw new Fault('too-long', extra, `An expression can have at most ${MOST_NUMBERS} numbers.`);
  const hasDecimals = symbols.some(({ value }) => value?.text?.includes('.'));
  let [at, depth, steps] = [0, 0, 0];
  const take = (...kinds: Typed['kind'][]) => (kinds.includes(symbols[at].kind) ? symbols[at++] : undefined);
  const leaf = ({ value, from, to }: Typed): Term => ({ value: value as Value, from, to });

  function step(op: Sign, sides: Term[], first: Span = sides[0]): Term {
    const right = sides[sides.length - 1];
    const place = across(first, right);
    if (++steps > MOST_STEPS) throw new Fault('too-long', place, `An expression can have at most ${MOST_STEPS} steps.`);
    const exact = outcome(sides.length > 1 ? sides[0].value : fraction(0), op, right.value, place);
    const value = hasDecimals && !sides.some(hasFraction) ? asDecimal(exact) : exact;
    return { ...forkOf(op, sides, checkDigits(value, place)), ...place };
  }

  function sum(): Term {
    take('+');
    let left = product();
    for (let sign = take('+', '-'); sign; sign = take('+', '-')) left = step(sign.kind as Sign, [left, product()]);
    return left;
  }

  function product(): Term {
    let [left, op] = [signed(), '*' as Sign];
    for (;;) {
      const [last, next] = [symbols[at - 1], symbols[at]];
      if (take('*', '/')) op = next.kind as Sign;
      else if (next.kind !== 'open' && next.kind !== 'number') return left;
      else if ((next.kind === 'number' && last.kind !== 'close') || text.slice(last.to, next.from).includes('\n')) {
        throw new Fault('syntax', across(last, next), 'There is no sign between these. Put in + − × or ÷.');
      } else if (op === '/') {
        const message = 'The last part could be multiplied by, or be part of what you divide by.';
        throw new Fault('syntax', across(left, signed()), `${message} Put in a × sign, or more brackets.`);
      }
      left = step(op, [left, signed()]);
    }
  }

  /** A power is taken before its minus sign, so −2² is −4. */
  function signed(): Term {
    if (++depth > DEEPEST) throw new Fault('too-long', symbols[at], `Brackets and signs go at most ${DEEPEST} deep.`);
    const minus = take('-');
    const term = minus ? signed() : power();
    depth--;
    if (!minus) return term;
    const isNumber = !isFork(term) && !term.isBracketed && term.value.numerator >= 0n;
    return isNumber ? { value: negative(term.value), ...across(minus, term) } : step('-', [term], minus);
  }

  function power(): Term {
    const base = operand();
    const raised = take('raised');
    return raised || take('^') ? step('^', [base, raised ? leaf(raised) : signed()]) : base;
  }

  function operand(): Term {
    const [last, first] = [symbols[at - 1], symbols[at]];
    if (take('number')) return leaf(first);
    if (!take('open')) {
      if (first.kind !== 'end') throw new Fault('syntax', first, 'A number is missing before this.');
      throw new Fault(
        'syntax',
        last ?? first,
        last ? 'A number is missing after this.' : 'Type one, such as 2 + 3 × 4.',
      );
    }
    const [inside, wanted] = [sum(), CLOSERS[text[first.from]]];
    const closer = ending();
    if (closer.kind === 'end')
      throw new Fault('syntax', first, `This is never closed. Add a ${wanted} or take it out.`);
    if (text[closer.from] !== wanted)
      throw new Fault('syntax', closer, `A ${text[first.from]} is closed by a ${wanted}.`);
    return { ...inside, isBracketed: true, ...across(first, closer) };
  }

  function ending(): Typed {
    const symbol = take('close', 'end');
    if (symbol) return symbol;
    throw new Fault('syntax', symbols[at], 'This is a power of a power. Put in brackets to say which comes first.');
  }

  const [root, end] = [sum(), ending()];
  if (end.kind === 'close') throw new Fault('syntax', end, 'This was never opened. Add a bracket or take it out.');
  return root;
}
