import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, checkText, quote, TurtleboardError } from '../error.ts';
import { forksOf, formatPart, formatStep, formatValue, type Part } from '../numbers/arithmetic/part.ts';
import { readArithmetic } from '../numbers/arithmetic/read.ts';
import { attempt, Fault } from '../numbers/working/fault.ts';
import { drawSteps, type ExpressionOptions } from './steps.ts';

/**
 * Any arithmetic, worked out exactly in the usual order of operations, with a marker for each step.
 *
 * @example
 * toSVG(drawExpression('2 + 3 × 4', { layout: 'lines' }));
 */
export function drawExpression(text: string | number, options: ExpressionOptions = {}): Drawing {
  checkOptions('drawExpression', options, ['layout', 'caption', 'highlight']);
  const root = read(checkText('drawExpression', text, 'expression'));
  const forks = forksOf(root);
  const [question, answer] = [formatPart(root), formatValue(root.value)];
  const title = (count: number): string => {
    if (forks.length === 0) return `The number ${answer}`;
    return count < forks.length ? `Working out ${question}` : `${question} = ${answer}`;
  };
  const inWords = (count: number): string => {
    const done = forks.slice(0, count).map(formatStep).join('; ');
    if (count < forks.length) return `The expression is ${question}.${done && ` So far: ${done}.`}`;
    return `The expression is ${question}. ${done ? `${done}. The answer is ${answer}.` : 'It has no steps.'}`;
  };
  return drawSteps('drawExpression', { root, forks }, options, title, inWords);
}

function read(text: string): Part {
  const root = attempt(() => readArithmetic(text));
  if (!(root instanceof Fault)) return root;
  const { from, to, reason, message } = root;
  const place = from < to ? `${quote(text.slice(from, to))}, at character ${from + 1}:` : 'The expression is empty.';
  throw new TurtleboardError(reason === 'too-long' ? 'too-large' : 'bad-expression', `${place} ${message}`);
}
