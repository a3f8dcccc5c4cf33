import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { describe, quote } from '../../error.ts';
import { drawAct, drawBackdrop, drawToken } from '../record-theme.ts';
import { ACTS, type Theme, type Token } from '../theme.ts';
import { isOptionalProgram, themeFaults } from '../theme-faults.ts';
import { describeBare, describeSpill } from './coverage.ts';
import { backdropHints, type Hint, tokenHints } from './hints.ts';
import { areAlike, describePlainness, type Edges, edgesOf } from './outlines.ts';
import { marksOf, sample } from './samples.ts';

/**
 * One thing to mend in a theme. `token` is the token's name, or null if the problem is the theme's own.
 *
 * @example
 * const errors: ThemeProblem[] = checkTheme(weather).problems.filter(({ severity }) => severity === 'error');
 */
export interface ThemeProblem {
  token: string | null;
  code: 'incomplete' | 'throws' | 'not-filled' | 'spills' | 'too-simple' | 'too-alike' | Hint['code'];
  severity: 'error' | 'warning';
  message: string;
}

/**
 * What `checkTheme` found. A warning leaves `ok` true.
 *
 * @example
 * const { ok, problems }: ThemeCheck = checkTheme(weather);
 */
export interface ThemeCheck {
  ok: boolean;
  problems: ThemeProblem[];
}

/** The problems, and what was learned on the way. */
export interface Inspection {
  problems: ThemeProblem[];
  /** For each problem that comes of a throw: what was thrown, and the words that lead up to it. */
  causes: Map<ThemeProblem, { thrown: unknown; opening: string }>;
  /** A token that could not be drawn has no drawing. */
  tokens: { name: string | null; drawing?: Drawing }[];
}

const WARNINGS: ThemeProblem['code'][] = ['spills', 'takes-time', 'too-long', 'unused', 'vanishes'];

/** Each pair is compared, so a list far longer than four is not looked at to its end. */
const MOST_TOKENS = 12;

/**
 * Says whether a theme has a title and four tokens that fill their squares, have some detail and differ from each other.
 * It runs each program once, and never throws.
 *
 * @example
 * for (const { message } of checkTheme(reef).problems) console.log(message);
 */
export function checkTheme(theme: unknown): ThemeCheck {
  return verdictOn(inspectTheme(theme).problems);
}

export function verdictOn(problems: ThemeProblem[]): ThemeCheck {
  return { ok: problems.every(({ severity }) => severity === 'warning'), problems };
}

export function problem(token: string | null, code: ThemeProblem['code'], message: string): ThemeProblem {
  return { token, code, severity: WARNINGS.includes(code) ? 'warning' : 'error', message };
}

export function inspectTheme(theme: unknown): Inspection {
  const found: Inspection = { problems: [], causes: new Map(), tokens: [] };
  try {
    inspectTokens(theme as Theme, found);
    inspectBackdrop(theme as Theme, found);
  } catch (thrown) {
    addThrow(found, null, 'The theme cannot be read', thrown);
  }
  return found;
}

function inspectTokens(theme: Theme, found: Inspection): void {
  const faults = themeFaults(theme);
  const report = (...args: Parameters<typeof problem>) => found.problems.push(problem(...args));
  for (const { index, message } of faults) if (index === undefined) report(null, 'incomplete', message);
  if (!Array.isArray(theme?.tokens)) return;
  const earlier: { label: string; edges: Edges }[] = [];
  for (const [index, token] of theme.tokens.slice(0, MOST_TOKENS).entries()) {
    const name = typeof token?.name === 'string' && token.name.trim() !== '' ? token.name : null;
    const label = name === null ? `Token ${index + 1}` : quote(name);
    const fault = faults.find((each) => each.index === index);
    const namesake = found.tokens.findIndex((each) => name && each.name?.trim() === name.trim());
    found.tokens.push({ name });
    if (fault) report(name, 'incomplete', fault.message);
    if (namesake >= 0)
      report(name, 'incomplete', `Tokens ${namesake + 1} and ${index + 1} are both called ${label}. Rename one.`);
    if (fault && !isDrawable(token)) continue;
    try {
      const drawing = drawToken(fault ? { name: label, draw: (t) => (token as Token).draw(t) } : token);
      const scene = sceneOf(drawing, 'checkTheme');
      const marks = marksOf(scene);
      const samples = sample(marks);
      const edges = edgesOf(samples);
      const twin = earlier.find((each) => areAlike(each.edges, edges));
      const findings = [
        ['not-filled', describeBare(samples)],
        ['spills', describeSpill(marks)],
        ['too-simple', describePlainness(marks, edges)],
        ['too-alike', twin && `is ${twin.label} recolored or barely changed. Give it shapes of its own.`],
      ] as const;
      for (const [code, words] of findings) if (words) report(name, code, `${label} ${words}`);
      earlier.push({ label, edges });
      found.tokens[index].drawing = drawing;
      if (!fault) inspectActs(token, drawing, found);
    } catch (thrown) {
      addThrow(found, name, `${label} cannot be drawn`, thrown);
    }
  }
}

function isDrawable(token: Theme['tokens'][number]): boolean {
  return typeof (token as Token | undefined)?.draw === 'function';
}

function inspectActs(token: Theme['tokens'][number], drawing: Drawing, found: Inspection): void {
  const { name } = token;
  const [land, win] = ACTS.map((act) => tried(found, name, `The ${act} of ${quote(name)}`, () => drawAct(token, act)));
  for (const { code, message } of tokenHints({ name, drawing, land, win }, token)) {
    found.problems.push(problem(name, code, message));
  }
}

function inspectBackdrop(theme: Theme, found: Inspection): void {
  if (typeof theme !== 'object' || theme === null || !isOptionalProgram(theme.backdrop)) return;
  const backdrop = tried(found, null, 'The backdrop', () => drawBackdrop(theme));
  for (const { code, message } of backdropHints(backdrop, theme)) found.problems.push(problem(null, code, message));
}

function tried(
  found: Inspection,
  token: string | null,
  what: string,
  record: () => Drawing | undefined,
): Drawing | undefined {
  try {
    return record();
  } catch (thrown) {
    addThrow(found, token, `${what} cannot be drawn`, thrown);
    return undefined;
  }
}

function addThrow({ problems, causes }: Inspection, token: string | null, opening: string, thrown: unknown): void {
  const fault = problem(token, 'throws', `${opening}: ${wordsOf(thrown)}`);
  problems.push(fault);
  causes.set(fault, { thrown, opening });
}

function wordsOf(thrown: unknown): string {
  try {
    return thrown instanceof Error ? String(thrown.message) : `it threw ${describe(thrown)}.`;
  } catch {
    return 'it threw something that cannot be read.';
  }
}
