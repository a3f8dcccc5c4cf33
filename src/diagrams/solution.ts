import type { Drawing } from '../drawing/scene.ts';
import { checkFlag, checkOptions } from '../error.ts';
import type { Expression } from '../numbers/expression.ts';
import { formatFraction } from '../numbers/fraction.ts';
import type { Puzzle } from '../numbers/puzzle.ts';
import { listed } from '../text/plural.ts';
import { drawSteps, type ExpressionOptions } from './steps.ts';
import { workingInWords, workOut } from './working.ts';

/**
 * Which solution is drawn, and how.
 *
 * @example
 * drawSolution({ tiles: [75, 3, 9], target: 702 }, { working: '(75 + 3) × 9', layout: 'lines', caption: 'Round 1' });
 */
export interface SolutionOptions extends ExpressionOptions {
  /** An expression or its text, which must be legal unless `slip` is true. Without one, it is what `solve` finds. */
  working?: Expression | string;
  /** Draws a working that breaks a rule as far as its first fault, and marks that. */
  slip?: boolean;
}

/**
 * A solution, worked out step by step, with a marker for each step.
 *
 * @example
 * toSVG(drawSolution({ tiles: [25, 50, 75, 100, 3, 6], target: 952 }));
 */
export function drawSolution(puzzle: Puzzle, options: SolutionOptions = {}): Drawing {
  checkOptions('drawSolution', options, ['working', 'slip', 'layout', 'caption', 'highlight']);
  const worked = workOut(puzzle, options.working, checkFlag('drawSolution', options.slip ?? false, 'slip'));
  const made = (step: number) => (step < worked.forks.length ? puzzle.target : formatFraction(worked.root.value));
  const doing = (step: number) => (worked.slip ? `An attempt at ${puzzle.target}` : `Making ${made(step)}`);
  const title = (step: number) => `${doing(step)} from ${listed(puzzle.tiles)}`;
  return drawSteps('drawSolution', worked, options, title, (step) => workingInWords(worked, step));
}
