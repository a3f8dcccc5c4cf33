import { TurtleboardError } from '../error.ts';
import type { Worksheet, WorksheetOptions } from '../numbers/worksheet.ts';
import { counted } from '../text/plural.ts';

/** In points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595, height: 842 },
  letter: { name: 'Letter', width: 612, height: 792 },
};

export type PaperName = keyof typeof PAPERS;

/** A worksheet, the options that dealt it, and how it is set out. */
export interface Sheet extends Worksheet, Omit<WorksheetOptions, 'count'> {
  title?: string;
  paper?: PaperName;
  lines?: boolean;
  answers?: { place: 'under' | 'page'; workings: readonly string[] };
}

export const USUAL_TITLE = 'Countdown';
export const RULE = 'Make the target with + − × ÷. Use each tile at most once. Every step is a positive whole number.';
const LONGEST_TEXT = 100;

/** Longer words would be too small to read, and a seed that cannot be read cannot make its sheet again. */
export function checkLength(what: 'title' | 'seed', text: string): void {
  const { length } = [...text];
  if (length <= LONGEST_TEXT) return;
  const message = `A sheet's ${what} can have up to ${LONGEST_TEXT} characters, but this one has ${length}.`;
  throw new TurtleboardError('too-large', message);
}

export function titleOf({ title = '' }: { title?: string }, usual = USUAL_TITLE): string {
  return title.replace(/[\s\p{Cc}]+/gu, ' ').trim() || usual;
}

/** All that it takes to make the sheet again. */
export function recipeOf({ seed, puzzles, difficulty = 'medium', large, lines, answers }: Sheet): string {
  return [
    `Seed ${/^[\w.-]+$/.test(String(seed)) ? seed : JSON.stringify(seed)}`,
    counted(puzzles.length, 'puzzle'),
    typeof difficulty === 'string' ? difficulty : `targets ${difficulty.min}-${difficulty.max}`,
    large !== undefined && `${large} large`,
    lines && 'working lines',
    answers && (answers.place === 'under' ? 'answers under' : 'answer page'),
  ]
    .filter(Boolean)
    .join(' · ');
}
