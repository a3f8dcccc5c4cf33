import type { Drawing } from '../drawing/scene.ts';
import { checkText, describe, oneOf, TurtleboardError } from '../error.ts';
import { formatStep } from '../numbers/arithmetic/part.ts';
import { counted } from '../text/plural.ts';
import { brackets } from './brackets.ts';
import { withExplanation } from './explanation.ts';
import { drawFigure, type Wording } from './figure.ts';
import { lines } from './lines.ts';
import { tree } from './tree.ts';
import type { Worked } from './working.ts';

/**
 * How steps are set out: as a tree, as a line for each step, or as one expression with its steps in brackets.
 *
 * @example
 * const layout: Layout = 'lines';
 */
export type Layout = 'tree' | 'lines' | 'brackets';

/**
 * How arithmetic is drawn.
 *
 * @example
 * drawExpression('2 + 3 × 4', { layout: 'brackets', caption: 'Multiply first', highlight: 1 });
 */
export interface ExpressionOptions {
  /** A tree unless given. */
  layout?: Layout;
  /** A few words to go underneath. */
  caption?: string;
  /** The step to mark in the finished picture, from 1. It is the last unless given. */
  highlight?: number;
}

const LAYOUTS = { tree, lines, brackets };

/** The picture of any worked expression, whether or not it solves a puzzle. */
export function drawSteps(
  call: string,
  worked: Worked,
  options: ExpressionOptions,
  title: Wording,
  inWords: Wording,
): Drawing {
  const layout = oneOf('The layout', options.layout ?? 'tree', Object.keys(LAYOUTS) as Layout[]);
  const caption = checkText(call, options.caption ?? '', 'caption');
  const [{ highlight }, { forks, goal, slip }] = [options, worked];
  const marked = Number.isInteger(highlight) ? forks[(highlight as number) - 1] : undefined;
  if (highlight !== undefined && !marked) {
    const range = forks.length > 1 ? `a whole number from 1 to ${forks.length}` : forks.length === 1 ? 1 : 'left out';
    const message = `This picture has ${counted(forks.length, 'step')}, so "highlight" must be ${range}`;
    throw new TurtleboardError('bad-highlight', `${message}, but got ${describe(highlight)}.`);
  }
  const remark = marked ? ` Step ${highlight} is marked: ${formatStep(marked)}.` : '';
  // A number by itself would only stand under its own heading, and in a slip it may be no tile for a tree.
  const layOut = LAYOUTS[(goal && !slip) || forks.length > 0 ? layout : 'brackets'];
  const figure = slip ? withExplanation(layOut, { ...worked, marked }, slip) : layOut({ ...worked, marked });
  return drawFigure(figure, title, (step) => inWords(step) + (step === forks.length ? remark : ''), caption);
}
