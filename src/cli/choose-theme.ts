import { existsSync } from 'node:fs';
import { backdropHints, tokenHints } from '../board/check/hints.ts';
import { recordTheme, type Theme } from '../board/theme.ts';
import { reef } from '../board/themes/reef/index.ts';
import { quote, TurtleboardError } from '../error.ts';
import { nearest } from '../text/nearest.ts';
import { kindOfExport } from '../user-code/default-export.ts';
import { note } from './terminal.ts';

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

/** A built-in theme, or the one in a file. A file's tokens are drawn at once, so that a fault is traced to its line. */
export async function chooseTheme(nameOrFile = 'reef'): Promise<Theme> {
  if (themeFile(nameOrFile) === undefined) return THEMES.get(nameOrFile.toLowerCase()) as Theme;
  const { runUserFile } = await import('./user-file/run-user-file.ts');
  return runUserFile(nameOrFile, (exported) => {
    const kind = kindOfExport(exported);
    if (kind === 'theme') return recordOwn(nameOrFile, exported as Theme);
    const message = `--theme needs a file that exports a theme, { title, tokens }, but this one exports a ${kind}.`;
    throw new TurtleboardError('bad-theme', message);
  });
}

function recordOwn(file: string, given: Theme): Theme {
  const theme = recordTheme(given);
  const hints = theme.tokens.flatMap((token, i) => tokenHints(token, given.tokens[i]));
  for (const { message } of [...hints, ...backdropHints(theme.backdrop, given)]) note(`warning: ${file}: ${message}`);
  return theme;
}
