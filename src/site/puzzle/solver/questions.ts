import { randomDeal } from '../../../numbers/deal.ts';
import { allSolutions, solve } from '../../../numbers/solve.ts';
import { stepsToTargets } from '../../../numbers/targets.ts';
import { dealWorksheet, type WorksheetOptions, worksheetAnswers } from '../../../numbers/worksheet.ts';

/** The calls that can take long enough to freeze a page. */
export const QUESTIONS = {
  solve,
  allSolutions,
  randomDeal,
  stepsToTargets,
  solvedWorksheet(seed: string, options: WorksheetOptions) {
    const { puzzles } = dealWorksheet(seed, options);
    return { puzzles, workings: worksheetAnswers(puzzles) };
  },
};

export type Questions = typeof QUESTIONS;

export interface Question {
  name: keyof Questions;
  args: unknown[];
}

/** An error loses its class between threads, so a `TurtleboardError` travels as its code and message. */
export type Reply = { answer: unknown } | { message: string; code?: string };
