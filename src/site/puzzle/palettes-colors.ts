import type { Setting } from '../collections/settings.ts';

export type PaletteName = Extract<Setting, { id: 'palette' }>['value'];

/** A row for each variable of styles/variables.css, and a column for each palette below. */
const COLORS = {
  page: ['#e4edf5', '#f7e7d7', '#0a0c26', '#1a3129', '#170e0c'],
  card: ['#f6fafd', '#fff7ee', '#181c4a', '#244137', '#2a1915'],
  well: ['#dbe7f1', '#f3dfca', '#22275e', '#2b4b40', '#38211b'],
  line: ['#b4c7d8', '#dfba98', '#393f85', '#48695c', '#5a352a'],
  edge: ['#22384d', '#4a2815', '#7f87d6', '#b4c9bd', '#b0765f'],
  muted: ['#475b6f', '#6e503c', '#aeb4e6', '#bdd0c4', '#cfaea0'],
  paper: ['#ffffff', '#fffcf7', '#101338', '#1e382f', '#1f1310'],
  ink: ['#14263a', '#38200f', '#f1f2ff', '#f7f6ec', '#fff0e4'],
  sea: ['#2b445c', '#7d3c19', '#2c2483', '#654426', '#741d12'],
  'on-sea': ['#f2f8fd', '#fff4e8', '#f1f2ff', '#fff6e3', '#fff0e4'],
  teal: ['#0a5c9e', '#9a4212', '#62dcff', '#f7e483', '#ff9a4d'],
  coral: ['#0a5c9e', '#17695f', '#ff8ad0', '#f9b9c4', '#ff7043'],
  'on-coral': ['#ffffff', '#ffffff', '#26051a', '#1a3129', '#230a03'],
  sun: ['#a5defa', '#f5b982', '#62dcff', '#f7e483', '#ffbe55'],
  'on-sun': ['#14263a', '#38200f', '#0a0c26', '#1a3129', '#230a03'],
};

type Variable = keyof typeof COLORS;

function palette(column: number, title: string, scheme: 'light' | 'dark') {
  const colors = Object.fromEntries(Object.entries(COLORS).map(([variable, row]) => [variable, row[column]]));
  return { title, scheme, colors: colors as Record<Variable, string> };
}

export const PALETTES = {
  steel: palette(0, 'Steel & Ice', 'light'),
  copper: palette(1, 'Copper', 'light'),
  midnight: palette(2, 'Midnight Studio', 'dark'),
  chalkboard: palette(3, 'Chalkboard', 'dark'),
  ember: palette(4, 'Ember', 'dark'),
} satisfies Record<PaletteName, object>;
