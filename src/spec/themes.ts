import type { Theme } from '../board/theme.ts';
import { reef } from '../board/themes/reef/index.ts';
import { describe, quote, TurtleboardError } from '../error.ts';
import { nearest } from '../text/nearest.ts';

/**
 * Themes, by the names that a spec may call them.
 *
 * @example
 * const themes: Themes = { space: defineTheme({ title: 'Space', tokens }) };
 */
export type Themes = Readonly<Record<string, Theme>>;

export function checkThemes(themes: Themes): void {
  const isList = Array.isArray(themes) || themes instanceof Map;
  const isTheme = Array.isArray(themes?.tokens);
  if (typeof themes === 'object' && themes !== null && !isList && !isTheme) return;
  const got = isTheme ? 'one theme with no name' : describe(themes);
  throw new TurtleboardError('bad-argument', `Themes go by name, as in { themes: { space } }, but got ${got}.`);
}

/** Only an object's own keys count, so "constructor" names nothing. */
export function themeNamed(name: string, themes: Themes): Theme {
  const named = new Map([...Object.entries(themes), ...(Object.hasOwn(themes, 'reef') ? [] : [REEF])]);
  const names = [...named.keys()];
  const found = named.has(name) ? name : names.find((other) => other.toLowerCase() === name.trim().toLowerCase());
  if (found !== undefined) return named.get(found) as Theme;
  const meant = nearest(name, names);
  const how = 'A spec cannot load a file: give your own theme a name in the "themes" option.';
  const advice = meant ? `Did you mean "${meant}"?` : `Choose from: ${names.join(', ')}. ${how}`;
  throw new TurtleboardError('bad-theme', `There is no theme called ${quote(name)}. ${advice}`);
}

const REEF = ['reef', reef] as const;
