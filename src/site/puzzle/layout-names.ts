import type { Layout } from '../../diagrams/solution.ts';

/** The name that Diagrams and the library give each layout, and the letter by which teachers know it. */
export const LAYOUT_NAMES: Record<Layout, string> = {
  brackets: 'Layout A: Brackets',
  lines: 'Layout B: Lines',
  tree: 'Tree',
};
