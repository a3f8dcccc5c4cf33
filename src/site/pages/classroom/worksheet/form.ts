import { checkLength, type PaperName, USUAL_TITLE } from '../../../../diagrams/sheet.ts';
import { tryOrFault } from '../../../../error.ts';
import { TARGET_RANGES } from '../../../../numbers/deal.ts';
import { checkRange, checkTarget, type Range } from '../../../../numbers/puzzle.ts';
import type { Level } from '../../../../numbers/rate-hand.ts';
import { checkCount, USUAL_COUNT, type WorksheetOptions } from '../../../../numbers/worksheet.ts';
import { freshSeed } from '../../../../random.ts';
import { numberIn, seedIn } from '../../../../text/typed.ts';
import { countOfLarge, type Large } from '../../../puzzle/dealer.tsx';

export type Difficulty = Level | Range;

/** The dialog's fields, as they are typed. */
export interface Form {
  count: string;
  level: Level | 'custom';
  min: string;
  max: string;
  large: Large;
  lines: boolean;
  answers: 'none' | 'under' | 'page';
  title: string;
  paper: PaperName;
  seed: string;
}

export type TextKey = 'count' | 'min' | 'max' | 'title' | 'seed';
export type Faults = Partial<Record<TextKey, string>>;

export function fieldsOf(difficulty: Difficulty): Pick<Form, 'level' | 'min' | 'max'> {
  const { min, max } = typeof difficulty === 'string' ? TARGET_RANGES[difficulty] : difficulty;
  return { level: typeof difficulty === 'string' ? difficulty : 'custom', min: String(min), max: String(max) };
}

/** The form for a first sheet: a fresh seed, and the lesson's difficulty. */
export function freshForm(difficulty: Difficulty): Form {
  return {
    count: String(USUAL_COUNT),
    large: 'any',
    lines: false,
    answers: 'page',
    title: USUAL_TITLE,
    paper: 'a4',
    ...fieldsOf(difficulty),
    seed: String(freshSeed()),
  };
}

/** What to deal, and a message for each field that is wrong. */
export function readForm(form: Form): { seed: string; options: WorksheetOptions; faults: Faults } {
  const faults: Faults = {};
  const check = (key: TextKey, ifEmpty: string, test: () => void): void => {
    const fault = ifEmpty && !form[key].trim() ? ifEmpty : tryOrFault(test).fault;
    if (fault) faults[key] = fault;
  };
  const [count, min, max] = [form.count, form.min, form.max].map(numberIn);
  const seed = seedIn(form.seed);
  check('count', 'Type how many puzzles, from 1 to 200.', () => checkCount(count));
  check('title', '', () => checkLength('title', form.title));
  check('seed', 'Type a seed, or press New sheet.', () => checkLength('seed', seed));
  if (form.level === 'custom') {
    check('min', 'Type the lowest target.', () => checkTarget(min, 'The lowest target'));
    check('max', 'Type the highest target.', () => checkRange({ min: faults.min ? 1 : min, max }));
  }
  const difficulty = form.level === 'custom' ? { min, max } : form.level;
  return { seed, options: { count, difficulty, large: countOfLarge(form.large) }, faults };
}
