import { recordTheme } from '../../board/record-theme.ts';
import type { Theme } from '../../board/theme.ts';
import { THEMES } from '../../board/themes/index.ts';
import { kindOfExport } from '../../run/js/default-export.ts';

const modules = import.meta.glob<{ default?: unknown }>('../../../examples/*.ts', { eager: true });

/** `spiral` for `examples/spiral.ts`. */
function nameOfFile(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1, -'.ts'.length);
}

/** The default export of each example that has one, by its file's name. */
export const EXAMPLES = new Map(
  Object.entries(modules).flatMap(([path, module]) => (module.default ? [[nameOfFile(path), module.default]] : [])),
);

const themes = new Map(Object.entries(THEMES));
for (const [name, exported] of EXAMPLES) if (kindOfExport(exported) === 'theme') themes.set(name, exported as Theme);

export const THEME_NAMES = [...themes.keys()];

const recorded = new Map<string, Theme>();

/** One of `THEME_NAMES`. Its tokens are drawn once, however many games use them. */
export function themeNamed(name: string): Theme {
  const theme = recorded.get(name) ?? recordTheme(themes.get(name) ?? THEMES.reef);
  recorded.set(name, theme);
  return theme;
}
