import type { RulesName } from '../../../numbers/puzzle.ts';
import type { PuzzleText } from '../../puzzle/puzzle-fields.tsx';

export const SHOWS = { deal: 'Deal', tree: 'Tree', lines: 'Lines', brackets: 'Brackets' };
export const PALETTES = { auto: 'Auto', light: 'Light', dark: 'Dark' };
export const RULE_NAMES: Record<RulesName, string> = { countdown: 'Countdown', make24: 'Make 24' };
export const SOURCES = { solution: 'Solutions', working: 'Your own working' };

/** What the page's controls hold, right or wrong. */
export interface Draft extends PuzzleText {
  rules: RulesName;
  show: keyof typeof SHOWS;
  /** Which of the next two is drawn. The other keeps its text. */
  source: keyof typeof SOURCES;
  solution: string;
  working: string;
  caption: string;
  palette: keyof typeof PALETTES;
  animated: boolean;
  loop: boolean;
  /** Only a link sets it. */
  width?: number;
}

/** The best-known game of Countdown, whose tree uses every tile. */
export const OPENING: Draft = {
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
};
