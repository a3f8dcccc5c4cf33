import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, checkText, oneOf } from '../error.ts';
import type { Expression } from '../numbers/expression.ts';
import { formatFraction } from '../numbers/fraction.ts';
import type { Puzzle } from '../numbers/puzzle.ts';
import { drawFigure } from './figure.ts';
import { brackets } from './layouts/brackets.ts';
import { lines } from './layouts/lines.ts';
import { tree } from './layouts/tree.ts';
import { listed, workingInWords, workOut } from './working.ts';

/**
 * How a solution is set out: as a tree, as a line for each step, or as one expression with every step in brackets.
 *
 * @example
 * const layout: Layout = 'lines';
 */
export type Layout = 'tree' | 'lines' | 'brackets';

/**
 * Which solution is drawn, and how.
 *
 * @example
 * drawSolution({ tiles: [75, 3, 9], target: 702 }, { working: '(75 + 3) × 9', layout: 'lines', caption: 'Round 1' });
 */
export interface SolutionOptions {
  /** An expression or its text, which must be legal. Without one, it is what `solve` finds. */
  working?: Expression | string;
  /** A tree unless given. */
  layout?: Layout;
  /** A few words to go underneath. */
  caption?: string;
}

const LAYOUTS = { tree, lines, brackets };

/**
 * A solution, worked out step by step, with a marker for each step.
 *
 * @example
 * toSVG(drawSolution({ tiles: [25, 50, 75, 100, 3, 6], target: 952 }));
 */
export function drawSolution(puzzle: Puzzle, options: SolutionOptions = {}): Drawing {
  checkOptions('drawSolution', options, ['working', 'layout', 'caption']);
  const layout = oneOf('The layout', options.layout ?? 'tree', Object.keys(LAYOUTS) as Layout[]);
  const caption = checkText('drawSolution', options.caption ?? '', 'caption');
  const worked = workOut(puzzle, options.working);
  const made = (step: number) => (step < worked.forks.length ? puzzle.target : formatFraction(worked.root.value));
  const title = (step: number) => `Making ${made(step)} from ${listed(puzzle.tiles)}`;
  return drawFigure(LAYOUTS[layout](worked), title, (step) => workingInWords(worked, step), caption);
}
