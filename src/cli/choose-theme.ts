import { existsSync } from 'node:fs';
import type { Theme } from '../board/theme.ts';
import { reef } from '../board/themes/reef/index.ts';
import { quote, TurtleboardError } from '../error.ts';
import { nearest } from '../text/nearest.ts';
import type { RunSettings } from './run-flags.ts';

const THEMES = new Map<string, Theme>([['reef', reef]]);

const THEME_NAMES = [...THEMES.keys()];

export const THEME_OPTION = [
  '--theme <name|file>',
  `the tokens: ${THEME_NAMES.join(', ')}, or a .ts or .js file`,
] as const;

/** The file that --theme names, if it is not a built-in theme. */
export function themeFile(nameOrFile = 'reef'): string | undefined {
  if (THEMES.has(nameOrFile.toLowerCase())) return undefined;
  if (/[./\\]/.test(nameOrFile) || existsSync(nameOrFile)) return nameOrFile;
  const meant = nearest(nameOrFile, THEME_NAMES);
  const advice = meant ? `Did you mean "${meant}"?` : `Choose ${THEME_NAMES.join(', ')}, or a .ts or .js file.`;
  throw new TurtleboardError('bad-theme', `There is no theme called ${quote(nameOrFile)}. ${advice}`);
}

/** A built-in theme, or the one in a file. */
export async function chooseTheme(nameOrFile = 'reef', settings: RunSettings = {}): Promise<Theme> {
  if (themeFile(nameOrFile) === undefined) return THEMES.get(nameOrFile.toLowerCase()) as Theme;
  return (await import('./draw-file.ts')).loadTheme(nameOrFile, settings);
}
