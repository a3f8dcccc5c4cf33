import { SIGNS } from '../expression.ts';
import { calculate, type Fraction, formatFraction, fraction, isEqual, isWhole } from '../fraction.ts';
import type { Rules } from '../puzzle.ts';
import { attempt, brief, Fault, type Span } from './fault.ts';
import { leftAfter } from './note.ts';
import type { Term } from './parse.ts';
import { eitherWay, joinWays, type Mention, notATile, shown, tileReused, type Ways } from './ways.ts';

/** A term's exact value, and the ways to make it from the tiles. There is always at least one. */
export interface Reading {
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

/** Follows a working line by line, matching its numbers to tiles and earlier results. */
export class Reader {
  private readonly text: string;
  private readonly tiles: readonly number[];
  private readonly rules: Rules;
  /** The tiles and the results so far, by value. */
  private readonly known = new Map<string, Ways>();
  private last: Reading | undefined;
  private lastLine: Term | undefined;
  /** The tiles and results that no step has used yet. Values are enough: a note cannot say which 9 it means. */
  left: readonly string[];

  constructor(text: string, tiles: readonly number[], rules: Rules) {
    this.text = text;
    this.tiles = tiles;
    this.rules = rules;
    this.left = tiles.map(String);
    for (const [index, tile] of tiles.entries()) this.learn(fraction(tile), new Map([[1 << index, { tile, index }]]));
  }

  readLine(line: Term): Reading {
    this.last = this.read(line, this.simplified(line));
    this.lastLine = line;
    this.learn(this.last.value, this.last.ways);
    return this.last;
  }

  /** A shorter sum with the value of the line above stands for that line, as it would after an equals sign. */
  private simplified(line: Term): RunningTotal | undefined {
    const term = this.lastLine && shorterSum(this.lastLine, line);
    if (!term || !this.last) return undefined;
    const own = this.tryOut(term);
    if (this.comesTo(term, this.last.value)) {
      if (own instanceof Fault) return { term, reading: this.last };
      // Its numbers happen to be tiles, but perhaps too few of them.
      if (this.rules.everyTile) return { term, reading: { ...own, ways: eitherWay(own.ways, this.last.ways) } };
    } else if (own instanceof Fault && own.reason === 'not-a-tile') {
      const doubt = `Nor does this simplify the line above, which is ${shown(this.last.value)}.`;
      throw new Fault(own.reason, own, `${own.message} ${doubt}`);
    }
    return undefined;
  }

  /** Reads a term without using up any number. */
  private tryOut(term: Term): Reading | Fault {
    const { left } = this;
    const reading = attempt(() => this.read(term));
    this.left = left;
    return reading;
  }

  private learn(value: Fraction, ways: Ways): void {
    const key = formatFraction(value);
    this.known.set(key, eitherWay(this.known.get(key), ways));
  }

  private read(term: Term, total?: RunningTotal): Reading {
    if (term === total?.term) return mentioned(total.reading, term);
    if (term.kind === 'last-result') return mentioned(this.last as Reading, term);
    if (term.kind === 'chain') return this.readChain(term.sides, total);
    if (term.kind === 'step') return term.isFraction ? this.readFraction(term, total) : this.readStep(term, total);
    const ways = this.known.get(formatFraction(term.value));
    if (!ways) throw notATile(term.value, term, this.tiles, this.last !== undefined);
    return mentioned({ value: term.value, ways }, term);
  }

  /** `8/3` is a division, or the result of an earlier one. */
  private readFraction(term: StepTerm, total?: RunningTotal): Reading {
    const value = this.statedValue(term);
    const ways = value && !isWhole(value) && !total && this.known.get(formatFraction(value));
    if (!ways) return this.readStep(term, total);
    const step = { ...term, isFraction: false };
    const division = this.left.includes(formatFraction(value)) ? this.tryOut(step) : attempt(() => this.read(step));
    return mentioned({ value, ways: division instanceof Fault ? ways : eitherWay(ways, division.ways) }, term);
  }

  private readStep(term: StepTerm, total?: RunningTotal): Reading {
    const left = this.read(term.left, total);
    const right = this.read(term.right);
    const mentions = [...left.mentions, ...right.mentions];
    const ways = joinWays(left.ways, term.op, right.ways);
    if (ways.size === 0) throw tileReused(mentions, this.tiles);
    const value = calculate(left.value, term.op, right.value);
    const sum = `${shown(left.value)} ${SIGNS[term.op]} ${shown(right.value)}`;
    if (!value) throw new Fault('divide-by-zero', term, `This comes to ${sum}, and nothing can be divided by 0.`);
    if (this.rules.wholeSteps && !isWhole(value)) {
      throw new Fault('fraction', term, `${sum} is not a whole number, and every step must be one.`);
    }
    if (this.rules.wholeSteps && value.numerator <= 0n) {
      throw new Fault('not-positive', term, `${sum} is ${shown(value)}, and every step must stay above 0.`);
    }
    this.left = leftAfter(this.left, [left.value, right.value], value);
    return { value, ways, mentions };
  }

  private readChain(written: readonly Term[], total?: RunningTotal): Reading {
    const resultFirst = written[0].kind === 'number' && written[1].kind !== 'number';
    const sides = resultFirst ? written.slice(1) : written;
    let reading = this.read(sides[0], total);
    if (resultFirst && !this.comesTo(written[0], reading.value)) throw this.wrongResult(sides[0], reading, written[0]);
    for (let i = 1; i < sides.length; i++) {
      this.learn(reading.value, reading.ways);
      reading = this.readSide(sides[i - 1], reading, sides[i]);
    }
    return reading;
  }

  /** After an equals sign comes the same value written another way, or a running total that starts with that value. */
  private readSide(before: Term, reading: Reading, side: Term): Reading {
    const term = openingsOf(side).find((opening) => this.comesTo(opening, reading.value));
    const carryOn = term && ((): Reading => this.read(side, { term, reading }));
    if (this.comesTo(side, reading.value)) {
      // `= 24 × 1` is both.
      const carried = carryOn && attempt(carryOn);
      if (!carried || carried instanceof Fault) return reading;
      return mentioned({ value: reading.value, ways: eitherWay(reading.ways, carried.ways) }, side);
    }
    if (carryOn) return carryOn();
    throw this.wrongResult(before, reading, side);
  }

  private wrongResult(worked: Term, { value }: Reading, claim: Term): Fault {
    const [sum, claimed] = [worked, claim].map(({ from, to }) => brief(this.text.slice(from, to)));
    const opening = `${openingsOf(worked)[0].kind === 'last-result' ? `${shown((this.last as Reading).value)} ` : ''}${sum}`;
    const isNumber = claim.kind === 'number' || (claim.kind === 'step' && claim.isFraction);
    const ending = isNumber ? `not ${claimed}` : `but ${claimed} neither equals that nor starts with it`;
    return new Fault('wrong-result', claim, `${opening} is ${shown(value)}, ${ending}.`);
  }

  private comesTo(term: Term, value: Fraction): boolean {
    const stated = this.statedValue(term);
    return stated !== undefined && isEqual(stated, value);
  }

  /** The arithmetic alone, whatever the tiles. Undefined for a division by 0. */
  private statedValue(term: Term): Fraction | undefined {
    if (term.kind === 'number') return term.value;
    if (term.kind === 'last-result') return this.last?.value;
    if (term.kind === 'chain') return this.statedValue(term.sides[term.sides.length - 1]);
    const [left, right] = [this.statedValue(term.left), this.statedValue(term.right)];
    return left && right && calculate(left, term.op, right);
  }
}

function mentioned({ value, ways }: Pick<Reading, 'value' | 'ways'>, { from, to }: Span): Reading {
  return { value, ways, mentions: [{ value, ways, from, to }] };
}

/** The number that a term starts with, and the fraction if that number is the top of one. */
function openingsOf(term: Term): Term[] {
  if (term.kind !== 'step') return [term];
  return term.isFraction ? [term.left, term] : openingsOf(term.left);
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
