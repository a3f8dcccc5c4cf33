import { frameAt } from '../../drawing/frame.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Samples } from '../../drawing/samples.ts';
import { type Drawing, takesTime } from '../../drawing/scene.ts';
import { describe, quote } from '../../error.ts';
import { drawAct, drawBackdrop, drawToken } from '../record-theme.ts';
import { ACTS, LONGEST_ACT, type RecordedToken, type Theme, type Token } from '../theme.ts';
import { isOptionalProgram, themeFaults } from '../theme-faults.ts';
import { describeBare, describeSpill, isMuchBare } from './coverage.ts';
import { areAlike, describePlainness, type Edges, edgesOf } from './outlines.ts';
import { marksOf, sampleSquare } from './shapes.ts';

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
  catching(found, null, 'The theme cannot be read', () => inspect(theme as Theme, found));
  return found;
}

function inspect(theme: Theme, found: Inspection): void {
  const faults = themeFaults(theme);
  const report = (...args: Parameters<typeof problem>) => found.problems.push(problem(...args));
  for (const { index, message } of faults) if (index === undefined) report(null, 'incomplete', message);
  const tokens: Theme['tokens'] = Array.isArray(theme?.tokens) ? theme.tokens.slice(0, MOST_TOKENS) : [];
  const earlier: { label: string; edges: Edges }[] = [];
  for (const [index, token] of tokens.entries()) {
    const name = typeof token?.name === 'string' && token.name.trim() !== '' ? token.name : null;
    const label = name === null ? `Token ${index + 1}` : quote(name);
    const fault = faults.find((each) => each.index === index);
    const namesake = found.tokens.findIndex((each) => name && each.name?.trim() === name.trim());
    found.tokens.push({ name });
    if (fault) report(name, 'incomplete', fault.message);
    if (namesake >= 0)
      report(name, 'incomplete', `Tokens ${namesake + 1} and ${index + 1} are both called ${label}. Rename one.`);
    if (fault && typeof (token as Token | undefined)?.draw !== 'function') continue;
    catching(found, name, `${label} cannot be drawn`, () => {
      const drawing = drawToken(fault ? { name: label, draw: (t) => (token as Token).draw(t) } : token);
      const marks = marksOf(sceneOf(drawing, 'checkTheme'));
      const samples = sampleSquare(marks);
      const edges = edgesOf(marks, samples);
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
      if (fault) return;
      const [land, win] = ACTS.map((act) =>
        catching(found, name, `The ${act} of ${label} cannot be drawn`, () => drawAct(token, act)),
      );
      const hints = tokenHints({ name: token.name, drawing, land, win }, token);
      for (const { code, message } of hints) report(name, code, message);
    });
  }
  if (typeof theme !== 'object' || theme === null || !isOptionalProgram(theme.backdrop)) return;
  const backdrop = catching(found, null, 'The backdrop cannot be drawn', () => drawBackdrop(theme));
  for (const { code, message } of backdropHints(backdrop, theme)) report(null, code, message);
}

/** Runs `work`. If it throws, that becomes a problem whose message starts with `opening`. */
function catching<T>(found: Inspection, token: string | null, opening: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    const fault = problem(token, 'throws', `${opening}: ${messageOf(thrown)}`);
    found.problems.push(fault);
    found.causes.set(fault, { thrown, opening });
    return undefined;
  }
}

function messageOf(thrown: unknown): string {
  try {
    return thrown instanceof Error ? String(thrown.message) : `it threw ${describe(thrown)}.`;
  } catch {
    return 'it threw something that cannot be read.';
  }
}

/** A warning about a part of a theme that a game would leave out or change. */
export interface Hint {
  code: 'takes-time' | 'too-long' | 'unused' | 'vanishes';
  message: string;
}

const isAnimated = (drawing: Drawing): boolean => takesTime(sceneOf(drawing, 'checkTheme'));
const samplesOf = (drawing: Drawing): Samples => sampleSquare(marksOf(sceneOf(drawing, 'checkTheme')));

/** `given` is the token as it was written. */
export function tokenHints(token: RecordedToken, given: object): Hint[] {
  const name = quote(token.name);
  const hints = misnamed(name, given, { land: /^(on_?)?land(s|ed|ing)?$/i, win: /^(on_?)?(win(s|ner|ning)?|won)$/i });
  if (isAnimated(token.drawing)) {
    const message = `${name} takes time to draw, but a game shows only its last picture. To see it move, animate it in land(t).`;
    hints.push({ code: 'takes-time', message });
  }
  for (const act of ACTS) {
    const drawing = token[act];
    const seconds = drawing ? sceneOf(drawing, 'checkTheme').duration : 0;
    if (drawing && !isAnimated(drawing)) {
      const message = `${name} has a ${act} that takes no time, so it is never seen. Give it an animate() or a wait().`;
      hints.push({ code: 'unused', message });
    } else if (seconds > LONGEST_ACT + 1e-6) {
      const message = `${name} has a ${act} of ${Number(seconds.toPrecision(3))} s. A game plays it faster, in ${LONGEST_ACT} s.`;
      hints.push({ code: 'too-long', message });
    }
    if (drawing && isAnimated(drawing) && omitsToken(drawing, token.drawing)) {
      const message = `${name} vanishes while its ${act} plays, since that is shown in its place. Draw the token there too, as in ${act}(t) { t.use(this.draw); … }.`;
      hints.push({ code: 'vanishes', message });
    }
  }
  return hints;
}

/** An act that is bare at only one end may be meant to grow or to fade. */
function omitsToken(act: Drawing, still: Drawing): boolean {
  // Most acts begin by drawing the token. That is quick to see, and the Studio asks at every run.
  if (firstMarkOf(act) === firstMarkOf(still)) return false;
  return isMuchBare(samplesOf(act)) && isMuchBare(samplesOf(frameAt(act, 0))) && !describeBare(samplesOf(still));
}

function firstMarkOf(drawing: Drawing): string {
  const [{ mark, matrix, opacity } = {}] = marksOf(sceneOf(drawing, 'checkTheme'));
  return JSON.stringify([mark?.path, mark?.width, mark?.paint, matrix, opacity]);
}

export function backdropHints(backdrop: Drawing | undefined, given: object): Hint[] {
  const message = 'The backdrop takes time to draw, but a game shows only its last picture.';
  if (backdrop && isAnimated(backdrop)) return [{ code: 'takes-time', message }];
  return misnamed('The theme', given, { backdrop: /^back_?(drop|ground)$/i });
}

function misnamed(owner: string, given: object, spellings: Record<string, RegExp>): Hint[] {
  return Object.entries(spellings).flatMap(([meant, spelling]) => {
    const key = meant in given ? undefined : Object.keys(given).find((each) => spelling.test(each));
    return key
      ? { code: 'unused', message: `${owner} has ${quote(key)}, which no game uses. Did you mean ${meant}?` }
      : [];
  });
}
