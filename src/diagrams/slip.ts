// The checker says where a working first goes wrong. This follows the writer's own arithmetic as far as that place.
import { type Fork, formatValue, isFork, type Part, type Value } from '../numbers/arithmetic/part.ts';
import { SIGNS } from '../numbers/expression.ts';
import { type Fraction, formatFraction, fraction, isEqual, isWhole } from '../numbers/fraction.ts';
import type { Puzzle } from '../numbers/puzzle.ts';
import { findFault } from '../numbers/working/check-working.ts';
import { brief, type Fault, type Span } from '../numbers/working/fault.ts';
import type { Term } from '../numbers/working/parse.ts';
import { comesTo, isNumber, isResultFirst, openingsOf, statedValue } from '../numbers/working/term.ts';

/** A working as far as its first fault. The number at fault has `isWrong`. */
export interface Slip {
  message: string;
  /** The last step, or with no steps the last number. */
  root: Part;
  /** In the order in which they were written. */
  forks: Fork[];
  /** What is at fault if no step is: an answer by itself, a note, or the tiles that are left over. */
  strays: Value[];
}

const MOST_STEPS = 40;
const LONGEST_NUMBER = 60;
/** What a division by 0 makes. */
const UNKNOWN: Value = { ...fraction(0), text: '?' };

const wrong = (value: Value): Value => ({ ...value, isWrong: true });

/** Undefined if the working is sound, cannot be read, or is too long to draw. */
export function slipIn(puzzle: Puzzle, text: string): Slip | undefined {
  const found = findFault(puzzle, text);
  if (!found) return undefined;
  const { root, forks, strays } = followToFault(puzzle.tiles, text, found.lines, found.fault);
  const values = [...[root, ...forks, ...forks.flatMap(({ sides }) => sides)].map(({ value }) => value), ...strays];
  const fits = forks.length <= MOST_STEPS && values.every((value) => formatValue(value).length <= LONGEST_NUMBER);
  return fits ? { message: found.fault.message, root, forks, strays } : undefined;
}

function followToFault(tiles: readonly number[], text: string, lines: Term[], fault: Fault): Omit<Slip, 'message'> {
  const dealt = tiles.map((tile, index) => ({ value: fraction(tile), index }));
  /** The tiles and results that no step has taken, with the latest result first. */
  const free: Part[] = [...dealt];
  const forks: Fork[] = [];
  const blamesNumber = fault.reason === 'not-a-tile' || fault.reason === 'tile-reused';
  const isBlamed = ({ from, to }: Span): boolean => from === fault.from && to === fault.to;
  let last: Part | undefined;
  let faulty: Fork | undefined;
  let stray: Value = { ...UNKNOWN, text: brief(text.slice(fault.from, fault.to)) };

  for (const line of lines.filter(({ from }) => from < fault.to)) {
    last = follow(line);
    free.unshift(last);
  }
  if (faulty) return { root: faulty, forks: forks.slice(0, forks.indexOf(faulty) + 1), strays: [] };
  const root = forks.at(-1) ?? last ?? { value: wrong(stray) };
  const strays = root.value.isWrong ? [] : (fault.leftOver?.map((tile) => fraction(tile)) ?? [stray]);
  return { root, forks, strays: strays.map(wrong) };

  function follow(term: Term): Part {
    if (term.kind === 'chain') return followChain(term.sides);
    if (blamesNumber && isBlamed(term)) {
      stray = asWritten(term, text);
      return { value: wrong(stray) };
    }
    const stated = statedValue(term, last?.value);
    const namesResult = isNumber(term) && stated && !isWhole(stated) && free.some(has(stated));
    if (term.kind !== 'step' || namesResult) return take(stated as Fraction);
    const sides = [follow(term.left), follow(term.right)];
    const fork: Fork = { op: term.op, sides, value: stated ?? UNKNOWN };
    forks.push(fork);
    if (blamesNumber && sides.some(({ value }) => value.isWrong)) faulty ??= fork;
    if (isBlamed(term) && !fault.leftOver) [faulty, fork.value] = [fork, wrong(fork.value)];
    return fork;
  }

  /** A step that leads nowhere costs no tiles, so a number that is gone may rightly be written again. */
  function take(value: Fraction): Part {
    const place = free.findIndex(has(value));
    return place >= 0 ? free.splice(place, 1)[0] : { value, ...dealt.find(has(value)) };
  }

  function followChain(written: readonly Term[]): Part {
    const [first, ...claims] = isResultFirst(written) ? [written[1], written[0], ...written.slice(2)] : written;
    /** How many steps there were at the last equals sign. Only a later one can still be given its result. */
    let answered = forks.length;
    let part = follow(first);
    for (const claim of claims) {
      const isFalse = fault.reason === 'wrong-result' && isBlamed(claim);
      const opening = openingsOf(claim).find((term) => comesTo(term, part.value));
      const step = forks.length > answered && isFork(part) ? part : undefined;
      if (opening && opening !== claim) {
        free.unshift(part);
        answered = forks.length;
        part = follow(claim);
      } else if (step && (isNumber(claim) || !comesTo(claim, part.value))) {
        step.value = { ...asWritten(claim, text), isWrong: isFalse || step.value.isWrong };
        answered = forks.length;
        if (isFalse) faulty = step;
      } else if (isFalse) stray = asWritten(claim, text);
      if (isFalse) break;
    }
    return part;
  }
}

const has = (value: Fraction) => (part: Part) => isEqual(part.value, value);

/** A decimal stays a decimal, and a sum after an equals sign stays a sum. */
function asWritten(term: Term, text: string): Value {
  const spelled = (part: Term, isInner = true): string => {
    const typed = text.slice(part.from, part.to);
    if (/^-?(\d*\.\d+|(\d+ )?\d+\/\d+)$/.test(typed)) return typed.replace('-', '−');
    if (part.kind !== 'step') return formatFraction(statedValue(part) ?? UNKNOWN);
    const sum = `${spelled(part.left)} ${SIGNS[part.op]} ${spelled(part.right)}`;
    return isInner ? `(${sum})` : sum;
  };
  return { ...(statedValue(term) ?? UNKNOWN), text: brief(spelled(term, false)) };
}
