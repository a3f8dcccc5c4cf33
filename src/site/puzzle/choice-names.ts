import type { Layout } from '../../diagrams/solution.ts';

/** Each layout's letter, and on a second line the name that Diagrams and the library give it. */
export const LAYOUT_NAMES: Record<Layout, string> = {
  brackets: 'Layout A\nBrackets',
  lines: 'Layout B\nLines',
  tree: 'Tree',
};

export const DIFFICULTY_NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard', custom: 'Custom' };
