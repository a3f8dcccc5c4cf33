import { type Expression, formatExpression, type Step, stepOf, stepsOf } from './expression.ts';
import { type Fraction, formatFraction, fraction, isWhole, type Operator } from './fraction.ts';
import { type RulesName, rulesNamed } from './puzzle.ts';

/** One legal way to work out a part of an expression. */
interface Way {
  expression: Expression;
  value: Fraction;
  steps: Step[];
  /** In its run, it is taken away or divided by. */
  isInverse: boolean;
}

type Run = readonly [direct: Operator, inverse: Operator];

export const runOf = (op: Operator): Run => (op === '+' || op === '-' ? ['+', '-'] : ['*', '/']);
const isPlain = ({ value }: Step): boolean => isWhole(value) && value.numerator > 0n;

/**
 * The other legal ways to order and group a solution's runs of + and −, and of × and ÷; there may be none. Each has
 * steps of its own: `3 + 75` for `75 + 3` is no new step. Ways in positive whole numbers come first, and of those the
 * ones that share the fewest steps with the original, and then those with the fewest brackets.
 */
export function otherOrders(expression: Expression, rules?: RulesName): Expression[] {
  const own = stepsOf(expression);
  const [ownKey, ownNames] = [keyOf(own), own.map(nameOf)];
  return waysOf(expression, rulesNamed(rules).wholeSteps)
    .filter(({ steps }) => keyOf(steps) !== ownKey)
    .map(({ expression, steps }) => ({
      expression,
      awkward: steps.filter((step) => !isPlain(step)).length,
      shared: steps.filter((step) => ownNames.includes(nameOf(step))).length,
      length: formatExpression(expression).length,
    }))
    .sort((a, b) => a.awkward - b.awkward || a.shared - b.shared || a.length - b.length)
    .map((way) => way.expression);
}

function waysOf(expression: Expression, wholeSteps: boolean): Way[] {
  if (!('op' in expression)) return [{ expression, value: fraction(expression.tile), steps: [], isInverse: false }];
  const run = runOf(expression.op);
  const terms = termsOf(expression, run, false);
  const everyTerm = 2 ** terms.length - 1;
  // A set of terms is a number with a bit for each, so its parts are always worked out before it.
  const bySet: Way[][] = [];
  for (const [i, { term, isInverse }] of terms.entries()) {
    bySet[2 ** i] = waysOf(term, wholeSteps).map((way) => ({ ...way, isInverse }));
  }
  for (let set = 1; set <= everyTerm; set++) {
    if (bySet[set]) continue;
    const found = new Map<string, Way>();
    for (let later = set - 1; later > 0; later--) {
      if ((later & set) !== later || later & set & -set) continue;
      for (const way of bySet[set - later].flatMap((a) => bySet[later].flatMap((b) => joined(a, b, run)))) {
        if (wholeSteps && !way.steps.every(isPlain)) continue;
        const key = `${way.isInverse} ${keyOf(way.steps)}`;
        if (!found.has(key)) found.set(key, way);
      }
    }
    bySet[set] = [...found.values()];
  }
  return bySet[everyTerm].filter(({ isInverse }) => !isInverse);
}

/** What a run joins, whatever its brackets. */
export function termsOf(part: Expression, run: Run, isInverse: boolean): { term: Expression; isInverse: boolean }[] {
  if (!('op' in part && run.includes(part.op))) return [{ term: part, isInverse }];
  return [...termsOf(part.left, run, isInverse), ...termsOf(part.right, run, isInverse !== (part.op === run[1]))];
}

/** Like terms are gathered. Of unlike ones, either can be taken from the other. */
function joined(a: Way, b: Way, [direct, inverse]: Run): Way[] {
  return a.isInverse === b.isInverse ? stepped(a, direct, b) : [...stepped(a, inverse, b), ...stepped(b, inverse, a)];
}

function stepped(left: Way, op: Operator, right: Way): Way[] {
  const step = stepOf(left.value, op, right.value);
  if (!step) return [];
  const expression = { op, left: left.expression, right: right.expression };
  return [{ expression, value: step.value, steps: [...left.steps, ...right.steps, step], isInverse: left.isInverse }];
}

function nameOf({ left, op, right }: Step): string {
  const sides = [formatFraction(left), formatFraction(right)];
  return (op === '+' || op === '*' ? sides.sort() : sides).join(` ${op} `);
}

function keyOf(steps: Step[]): string {
  return steps.map(nameOf).sort().join();
}
