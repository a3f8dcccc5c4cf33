import type { Layout } from '../../diagrams/solution.ts';

/** Each layout's letter, and on a second line the name that Diagrams and the library give it. */
export const LAYOUT_NAMES: Record<Layout, string> = {
  brackets: 'Layout A\nBrackets',
  lines: 'Layout B\nLines',
  tree: 'Tree',
};

export const DIFFICULTY_NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard', custom: 'Custom' };

/** How many large numbers to deal. An object lists keys that are whole numbers first, so "Any" comes last. */
export const LARGE_NAMES: Record<string, string> = { 0: '0', 1: '1', 2: '2', 3: '3', 4: '4', any: 'Any' };
