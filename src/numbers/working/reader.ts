import { SIGNS } from '../expression.ts';
import { calculate, type Fraction, formatFraction, fraction, isWhole } from '../fraction.ts';
import type { Rules } from '../puzzle.ts';
import { attempt, brief, Fault, type Span } from './fault.ts';
import { checkNote, leftAfter } from './note.ts';
import type { Term } from './parse.ts';
import type { WrittenSymbol } from './symbols.ts';
import { comesTo, isNumber, isResultFirst, openingsOf, statedValue } from './term.ts';
import { eitherWay, joinWays, type Mention, notATile, shown, tileReused, type Ways } from './ways.ts';

/** A term's exact value, and the ways to make it from the tiles. There is always at least one. */
interface Reading {
  readonly value: Fraction;
  readonly ways: Ways;
  readonly mentions: readonly Mention[];
}

type StepTerm = Extract<Term, { kind: 'step' }>;

/** In `75 + 3 = 78 × 9`, the term 78 and what it stands for. */
interface RunningTotal {
  readonly term: Term;
  readonly reading: Reading;
}

/** Follows lines and notes in order, matching their numbers to tiles and earlier results. Gives the last line's. */
export function readLines(
  parts: readonly (Term | WrittenSymbol)[],
  text: string,
  tiles: readonly number[],
  rules: Rules,
): Reading | undefined {
  /** The tiles and the results so far, by value. */
  const known = new Map<string, Ways>();
  /** The tiles and results that no step has used yet. Values are enough: a note cannot say which 9 it means. */
  let unused: readonly string[] = tiles.map(String);
  let last: Reading | undefined;
  let lastLine: Term | undefined;

  for (const [index, tile] of tiles.entries()) learn(fraction(tile), new Map([[1 << index, { tile, index }]]));
  for (const part of parts) {
    if ('plain' in part) checkNote(part, unused);
    else {
      [last, lastLine] = [read(part, simplified(part)), part];
      learn(last.value, last.ways);
    }
  }
  return last;

  /** A shorter sum with the value of the line above stands for that line, as it would after an equals sign. */
  function simplified(line: Term): RunningTotal | undefined {
    const term = lastLine && shorterSum(lastLine, line);
    if (!term || !last) return undefined;
    const own = tryOut(term);
    if (comesTo(term, last.value)) {
      if (own instanceof Fault) return { term, reading: last };
      // Its numbers happen to be tiles, but perhaps too few of them.
      if (rules.everyTile) return { term, reading: { ...own, ways: eitherWay(own.ways, last.ways) } };
    } else if (own instanceof Fault && own.reason === 'not-a-tile') {
      const doubt = `Nor does this simplify the line above, which is ${shown(last.value)}.`;
      throw new Fault(own.reason, own, `${own.message} ${doubt}`);
    }
    return undefined;
  }

  /** Reads a term without using up any number. */
  function tryOut(term: Term): Reading | Fault {
    const before = unused;
    const reading = attempt(() => read(term));
    unused = before;
    return reading;
  }

  function learn(value: Fraction, ways: Ways): void {
    const key = formatFraction(value);
    known.set(key, eitherWay(known.get(key), ways));
  }

  function read(term: Term, total?: RunningTotal): Reading {
    if (term === total?.term) return mentioned(total.reading, term);
    if (term.kind === 'last-result') return mentioned(last as Reading, term);
    if (term.kind === 'chain') return readChain(term.sides, total);
    if (term.kind === 'step') return term.isFraction ? readFraction(term, total) : readStep(term, total);
    const ways = known.get(formatFraction(term.value));
    if (!ways) throw notATile(term.value, term, tiles, last !== undefined);
    return mentioned({ value: term.value, ways }, term);
  }

  /** `8/3` is a division, or the result of an earlier one. */
  function readFraction(term: StepTerm, total?: RunningTotal): Reading {
    const value = statedValue(term);
    const ways = value && !isWhole(value) && !total && known.get(formatFraction(value));
    if (!ways) return readStep(term, total);
    const step = { ...term, isFraction: false };
    const division = unused.includes(formatFraction(value)) ? tryOut(step) : attempt(() => read(step));
    return mentioned({ value, ways: division instanceof Fault ? ways : eitherWay(ways, division.ways) }, term);
  }

  function readStep(term: StepTerm, total?: RunningTotal): Reading {
    const left = read(term.left, total);
    const right = read(term.right);
    const mentions = [...left.mentions, ...right.mentions];
    const ways = joinWays(left.ways, term.op, right.ways);
    if (ways.size === 0) throw tileReused(mentions, tiles);
    const value = calculate(left.value, term.op, right.value);
    const sum = `${shown(left.value)} ${SIGNS[term.op]} ${shown(right.value)}`;
    if (!value) throw new Fault('divide-by-zero', term, `This comes to ${sum}, and nothing can be divided by 0.`);
    if (rules.wholeSteps && !isWhole(value)) {
      throw new Fault('fraction', term, `${sum} is not a whole number, and every step must be one.`);
    }
    if (rules.wholeSteps && value.numerator <= 0n) {
      throw new Fault('not-positive', term, `${sum} is ${shown(value)}, and every step must stay above 0.`);
    }
    unused = leftAfter(unused, [left.value, right.value], value);
    return { value, ways, mentions };
  }

  function readChain(written: readonly Term[], total?: RunningTotal): Reading {
    const resultFirst = isResultFirst(written);
    const sides = resultFirst ? written.slice(1) : written;
    let reading = read(sides[0], total);
    if (resultFirst && !comesTo(written[0], reading.value)) throw wrongResult(sides[0], reading, written[0]);
    for (let i = 1; i < sides.length; i++) {
      learn(reading.value, reading.ways);
      reading = readSide(sides[i - 1], reading, sides[i]);
    }
    return reading;
  }

  /** After an equals sign comes the same value written another way, or a running total that starts with that value. */
  function readSide(before: Term, reading: Reading, side: Term): Reading {
    const term = openingsOf(side).find((opening) => comesTo(opening, reading.value));
    const carryOn = term && ((): Reading => read(side, { term, reading }));
    if (comesTo(side, reading.value)) {
      // `= 24 × 1` is both.
      const carried = carryOn && attempt(carryOn);
      if (!carried || carried instanceof Fault) return reading;
      return mentioned({ value: reading.value, ways: eitherWay(reading.ways, carried.ways) }, side);
    }
    if (carryOn) return carryOn();
    throw wrongResult(before, reading, side);
  }

  function wrongResult(worked: Term, { value }: Reading, claim: Term): Fault {
    const [sum, claimed] = [worked, claim].map(({ from, to }) => brief(text.slice(from, to)));
    const opening = `${openingsOf(worked)[0].kind === 'last-result' ? `${shown((last as Reading).value)} ` : ''}${sum}`;
    const ending = isNumber(claim) ? `not ${claimed}` : `but ${claimed} neither equals that nor starts with it`;
    return new Fault('wrong-result', claim, `${opening} is ${shown(value)}, ${ending}.`);
  }
}

function mentioned({ value, ways }: Pick<Reading, 'value' | 'ways'>, { from, to }: Span): Reading {
  return { value, ways, mentions: [{ value, ways, from, to }] };
}

/** The sum that `line` starts with, if it is short enough to be the end of the line above with a part worked out. */
function shorterSum(above: Term, line: Term): Term | undefined {
  const sum = line.kind === 'chain' ? line.sides[0] : line;
  const before = numbersIn(above.kind === 'chain' ? above.sides[above.sides.length - 1] : above);
  const after = numbersIn(sum);
  if (sum.kind !== 'step' || after.some(({ kind }) => kind === 'chain' || kind === 'last-result')) return undefined;
  // Fractions are rewritten without getting fewer: 3 − 8/3, then 9/3 − 8/3.
  const hasFraction = before.some((term) => term.kind === 'step' || (term.kind === 'number' && !isWhole(term.value)));
  return after.length < before.length || (hasFraction && after.length === before.length) ? sum : undefined;
}

/** A fraction counts as one number. */
function numbersIn(term: Term, found: Term[] = []): Term[] {
  if (term.kind === 'step' && !term.isFraction) return numbersIn(term.right, numbersIn(term.left, found));
  found.push(term);
  return found;
}
