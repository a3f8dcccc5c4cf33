import type { RulesName } from '../../../numbers/puzzle.ts';
import type { DisplayOptions } from '../../../spec/display.ts';
import type { PuzzleText } from '../../puzzle/puzzle-fields.tsx';

export const TOPICS = { puzzle: 'A puzzle', arithmetic: 'Any arithmetic' };
export const LAYOUTS = { tree: 'Tree', lines: 'Lines', brackets: 'Brackets' };
export const SHOWS = { deal: 'Deal', ...LAYOUTS };
export const PALETTES = { auto: 'Auto', light: 'Light', dark: 'Dark' };
export const RULE_NAMES: Record<RulesName, string> = { countdown: 'Countdown', make24: 'Make 24' };
export const SOURCES = { solution: 'Solutions', working: 'Your own working' };

/** What the page's controls hold, right or wrong. */
export interface Draft extends PuzzleText {
  topic: keyof typeof TOPICS;
  expression: string;
  rules: RulesName;
  show: keyof typeof SHOWS;
  /** Which of the next two is drawn. The other keeps its text. */
  source: keyof typeof SOURCES;
  solution: string;
  working: string;
  highlight?: number;
  caption: string;
  palette: keyof typeof PALETTES;
  animated: boolean;
  loop: boolean;
  /** Only a link sets these. */
  linked: Pick<DisplayOptions, 'width'> & { alt?: string; background?: string };
}

/** The best-known game of Countdown, whose tree uses every tile. */
export const OPENING: Draft = {
  topic: 'puzzle',
  expression: '(1/2 + 1/3) × 6 − 2^3',
  tiles: '25 50 75 100 3 6',
  target: '952',
  rules: 'countdown',
  show: 'tree',
  source: 'solution',
  solution: '1',
  working: '',
  caption: '',
  palette: 'auto',
  animated: true,
  loop: true,
  linked: {},
};
