import { describe, quote } from '../error.ts';
import { nearest } from '../text/nearest.ts';

/** What was given as a theme or a token, of which nothing is known yet. */
type Fields = Record<string, unknown>;

const SPREAD = 'To use the tokens in it, put three dots before it, as in tokens: [sun, ...others].';

/** What keeps a value from being a theme. `index` is the token at fault, if it is one token's. */
export function themeFaults(theme: unknown): { index?: number; message: string }[] {
  const shape = '{ title, tokens: [four tokens] }';
  if (typeof theme !== 'object' || theme === null || Array.isArray(theme)) {
    return [{ message: `A theme is an object, ${shape}, but got ${describe(theme)}.` }];
  }
  const { title, tokens, backdrop } = theme as Fields;
  const faults: { index?: number; message: string }[] = [];
  if (!isWords(title)) faults.push({ message: "The theme has no title. Give it one, as in title: 'Weather'." });
  if (!isOptionalProgram(backdrop)) faults.push({ message: notAProgram("The theme's", 'backdrop', backdrop) });
  if (!Array.isArray(tokens)) {
    const advice = slipFor('tokens', theme) ?? `Write it as ${shape}.`;
    return [...faults, { message: `The theme has no list of tokens. ${advice}` }];
  }
  // A list among them is the fault, and the count only follows from it.
  if (tokens.length !== 4 && !tokens.some(Array.isArray))
    faults.push({ message: `A theme has four tokens, but this one has ${tokens.length}.` });
  for (const [index, token] of tokens.entries()) {
    const which = `Token ${index + 1}`;
    const message = Array.isArray(token) ? `${which} is ${describe(token)}. ${SPREAD}` : tokenFault(token, which);
    if (message) faults.push({ index, message });
  }
  return faults;
}

export function tokenFault(token: unknown, which: string): string | undefined {
  if (typeof token !== 'object' || token === null) {
    return `${which} must be an object, { name, draw(t) { … } }, but got ${describe(token)}.`;
  }
  const { name, draw, drawing, land, win } = token as Fields;
  if (!isWords(name)) return `${which} has no name. Give it one, as in name: 'Sun'.`;
  if ('draw' in token ? typeof draw !== 'function' : !drawing) {
    return `${which}, ${quote(name)}, has no draw function. ${slipFor('draw', token) ?? 'Add draw(t) { … }.'}`;
  }
  const odd = Object.entries({ land, win }).find(([, act]) => !isOptionalProgram(act));
  return odd && notAProgram(`${which}, ${quote(name)}: its`, ...odd);
}

function slipFor(key: string, given: object): string | undefined {
  const slip = key in given ? undefined : nearest(key, Object.keys(given));
  return slip && `It has ${quote(slip)}. Did you mean ${key}?`;
}

function isWords(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

/** A recorded program is a drawing. */
export function isOptionalProgram(value: unknown): boolean {
  return !value || typeof value === 'function' || (typeof value === 'object' && 'markers' in value);
}

function notAProgram(whose: string, key: string, value: unknown): string {
  return `${whose} ${key} must be a function, as in ${key}(t) { … }, but got ${describe(value)}.`;
}
