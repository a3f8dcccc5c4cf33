import { describe, TurtleboardError } from '../error.ts';
import { calculate, type Fraction, formatFraction, fraction, isWhole, type Operator } from './fraction.ts';

/**
 * A working as a tree: a tile and its place among the puzzle's tiles, or a sign and its two sides.
 *
 * @example
 * const sum: Expression = { op: '+', left: { tile: 75, index: 0 }, right: { tile: 3, index: 2 } };
 */
export type Expression =
  | { readonly tile: number; readonly index: number }
  | { readonly op: Operator; readonly left: Expression; readonly right: Expression };

/**
 * One piece of arithmetic, with exact values, and as text: `75 + 3 = 78`.
 *
 * @example
 * for (const step of stepsOf(solution.expression)) console.log(step.text);
 */
export interface Step {
  readonly left: Fraction;
  readonly op: Operator;
  readonly right: Fraction;
  readonly value: Fraction;
  readonly text: string;
}

export const SIGNS: Record<Operator, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** Far more than any puzzle has; it stops an expression that contains itself. */
const MOST_PARTS = 200;

/** Refuses anything that has not the shape of an expression. Whether it is legal is for `checkWorking`. */
export function checkExpression(expression: Expression): void {
  const parts = [expression];
  for (const part of parts) {
    const isObject = typeof part === 'object' && part !== null;
    if (isObject && 'op' in part && Object.keys(SIGNS).includes(part.op) && parts.length < MOST_PARTS)
      parts.push(part.left, part.right);
    else if (!isObject || 'op' in part || !Number.isSafeInteger(part.tile) || part.tile < 0) {
      const advice = isObject && 'expression' in part ? ' A solution has one: solution.expression.' : '';
      const message = `An expression is { tile, index } or { op, left, right }, but got ${describe(part)}.${advice}`;
      throw new TurtleboardError('bad-expression', message);
    }
  }
}

/**
 * The steps of an expression in the order in which they are worked out: the left side's, the right side's, its own.
 *
 * @example
 * stepsOf(solve({ tiles: [75, 3, 9], target: 702 }).expression).map((step) => step.text);
 * // ['75 + 3 = 78', '78 × 9 = 702']
 */
export function stepsOf(expression: Expression): Step[] {
  checkExpression(expression);
  const steps: Step[] = [];
  const work = (part: Expression): Fraction => {
    if (!('op' in part)) return fraction(part.tile);
    const [left, right] = [work(part.left), work(part.right)];
    const step = stepOf(left, part.op, right);
    if (!step) throw new TurtleboardError('bad-expression', `${formatExpression(part)} divides by 0.`);
    steps.push(step);
    return step.value;
  };
  work(expression);
  return steps;
}

/** Undefined for a division by 0. */
export function stepOf(left: Fraction, op: Operator, right: Fraction): Step | undefined {
  const value = calculate(left, op, right);
  if (!value) return undefined;
  const needsBrackets = right.numerator < 0n || (op === '/' && !isWhole(right));
  const second = needsBrackets ? `(${formatFraction(right)})` : formatFraction(right);
  return { left, op, right, value, text: `${formatFraction(left)} ${SIGNS[op]} ${second} = ${formatFraction(value)}` };
}

export function exactValue(expression: Expression): Fraction {
  return 'op' in expression ? (stepsOf(expression).at(-1) as Step).value : fraction(expression.tile);
}

/** Its tiles, from left to right. */
export function leavesOf(expression: Expression): { readonly tile: number; readonly index: number }[] {
  return 'op' in expression ? [...leavesOf(expression.left), ...leavesOf(expression.right)] : [expression];
}

/**
 * An expression as a person would write it, with no needless bracket.
 *
 * @example
 * formatExpression(solve({ tiles: [75, 3, 9, 4], target: 706 }).expression); // '(75 + 3) × 9 + 4'
 */
export function formatExpression(expression: Expression): string {
  checkExpression(expression);
  return written(expression);
}

function written(expression: Expression): string {
  if (!('op' in expression)) return String(expression.tile);
  const { op, left, right } = expression;
  const side = (part: Expression, loosest: number): string =>
    tightness(part) < loosest ? `(${written(part)})` : written(part);
  const own = tightness(expression);
  return `${side(left, own)} ${SIGNS[op]} ${side(right, op === '-' || op === '/' ? own + 1 : own)}`;
}

function tightness(expression: Expression): number {
  if (!('op' in expression)) return 3;
  return expression.op === '*' || expression.op === '/' ? 2 : 1;
}
