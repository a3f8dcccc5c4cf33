// What a spec may call by name. It can load no file, so whoever draws it hands these in.
import type { Theme } from '../board/theme.ts';
import { THEMES } from '../board/themes/index.ts';
import type { Drawing } from '../drawing/scene.ts';
import { describe, quote, TurtleboardError } from '../error.ts';
import { nearest } from '../text/nearest.ts';
import type { Program } from '../turtle/turtle.ts';

/**
 * Themes, by the names that a spec may call them.
 *
 * @example
 * const themes: Themes = { space: defineTheme({ title: 'Space', tokens }) };
 */
export type Themes = Readonly<Record<string, Theme>>;

/**
 * Turtle programs and drawings, by the names that a spec may call them.
 *
 * @example
 * const drawings: Drawings = { square: (t) => t.rectangle(80, 80) };
 */
export type Drawings = Readonly<Record<string, Program | Drawing>>;

export function checkThemes(themes: Themes): void {
  checkNamed(themes, Array.isArray(themes?.tokens) && 'one theme with no name', 'Themes', '{ themes: { space } }');
}

export function checkDrawings(drawings: Drawings): void {
  const single = Array.isArray(drawings?.markers) && 'one drawing with no name';
  checkNamed(drawings, single, 'Drawings', '{ drawings: { flower } }');
}

function checkNamed(named: unknown, single: string | false, what: string, example: string): void {
  const isList = Array.isArray(named) || named instanceof Map;
  if (typeof named === 'object' && named !== null && !isList && !single) return;
  const message = `${what} go by name, as in ${example}, but got ${single || describe(named)}.`;
  throw new TurtleboardError('bad-argument', message);
}

/** One's own theme hides a built-in one of that name in any capitals, but only "reef" itself replaces the default. */
export function themeNamed(name: string, themes: Themes): Theme {
  const own = Object.keys(themes).map((key) => (key.toLowerCase() === 'reef' ? key : key.toLowerCase()));
  const builtIn = Object.entries(THEMES).filter(([key]) => !own.includes(key));
  return lookUp('theme', name, { ...themes, ...Object.fromEntries(builtIn) });
}

export function drawingNamed(name: string, drawings: Drawings): Program | Drawing {
  return lookUp('drawing', name, drawings);
}

/** Only an object's own keys count, so "constructor" names nothing. */
function lookUp<Thing>(what: 'theme' | 'drawing', name: string, named: Readonly<Record<string, Thing>>): Thing {
  const names = Object.keys(named);
  const found = names.includes(name) ? name : names.find((other) => other.toLowerCase() === name.trim().toLowerCase());
  if (found !== undefined) return named[found];
  const meant = nearest(name, names);
  const choices = names.length > 0 ? `Choose from: ${names.join(', ')}. ` : '';
  const how = `A spec cannot load a file: give your own ${what} a name in the "${what}s" option, or with the flag --${what}.`;
  const message = `There is no ${what} called ${quote(name)}. ${meant ? `Did you mean "${meant}"?` : choices + how}`;
  throw new TurtleboardError(what === 'theme' ? 'bad-theme' : 'bad-spec', message);
}
