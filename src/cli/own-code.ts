// Runs the files that a user names as their own, for a picture or a theme.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { drawTheme } from '../board/picture/legend.ts';
import type { Theme } from '../board/theme.ts';
import { THEMES } from '../board/themes/index.ts';
import { sceneOf } from '../drawing/parse.ts';
import { type Drawing, warningsOf } from '../drawing/scene.ts';
import { quote, TurtleboardError } from '../error.ts';
import { faultInWords } from '../run/answer/fault-in-words.ts';
import { recordedTheme } from '../run/answer/read-answer.ts';
import { isPython } from '../run/files/names.ts';
import type { Job, Outcome, Place } from '../run/job.ts';
import { SECONDS } from '../run/limits.ts';
import { showPrinting } from '../run/node/printing.ts';
import { nearest } from '../text/nearest.ts';
import { WALKING_SPEED } from '../turtle/draw.ts';
import { exitOnSignal, note } from './terminal.ts';

/** What one run of a command gives to each file that it runs. */
export interface RunSettings {
  seconds?: number;
  /** Set under --watch, as is `onNeed`, which hears of each file that the picture depends on. */
  signal?: AbortSignal;
  onNeed?(path: string): void;
}

const THEME_NAMES = Object.keys(THEMES);

export const THEME_OPTION = [
  '--theme <name|file>',
  `the tokens: ${THEME_NAMES.join(', ')}, a theme's .ts or .js file, or a solution's .py file`,
] as const;

/** The file that --theme names, if it is not a built-in theme. */
export function themeFile(nameOrFile = 'reef'): string | undefined {
  if (THEME_NAMES.includes(nameOrFile.toLowerCase())) return undefined;
  if (/[./\\]/.test(nameOrFile) || existsSync(nameOrFile)) return nameOrFile;
  const meant = nearest(nameOrFile, THEME_NAMES);
  const advice = meant ? `Did you mean "${meant}"?` : `Choose ${THEME_NAMES.join(', ')}, or a .ts or .js file.`;
  throw new TurtleboardError('bad-theme', `There is no theme called ${quote(nameOrFile)}. ${advice}`);
}

/** A built-in theme, or the one in a file. */
export async function chooseTheme(nameOrFile = 'reef', settings: RunSettings = {}): Promise<Theme> {
  if (themeFile(nameOrFile) === undefined) return THEMES[nameOrFile.toLowerCase()];
  const ran = isPython(nameOrFile) ? undefined : await runOwnFile(nameOrFile, { task: 'theme' }, settings);
  if (!ran || ran.progress?.takesMoves)
    return (await import('./solution-theme.ts')).themeOfSolution(nameOrFile, settings);
  const outcome = unlessFailed(ran) as Outcome & { kind: 'theme' };
  for (const hint of outcome.hints ?? []) note(`warning: ${nameOrFile}: ${hint}`);
  return recordedTheme(outcome);
}

/** The picture of a user's own file. A program's turtle walks if the picture is to be animated. */
export async function drawFile(
  file: string,
  isAnimated: boolean,
  settings: RunSettings,
): Promise<{ kind: 'program' | 'theme' | 'drawing'; drawing: Drawing }> {
  const outcome = unlessFailed(
    await runOwnFile(file, { task: 'picture', speed: isAnimated ? WALKING_SPEED : 0 }, settings),
  );
  if (outcome.kind === 'theme') return { kind: 'theme', drawing: drawTheme(recordedTheme(outcome)) };
  printWarnings(file, outcome.drawing);
  return outcome;
}

async function runOwnFile(file: string, job: Pick<Job, 'task' | 'speed'>, settings: RunSettings): Promise<Outcome> {
  const { runScriptFile } = await import('../run/node/run-script.ts');
  const isWatched = settings.signal !== undefined;
  const { print, end } = showPrinting(isWatched);
  function onSlow(loop?: Place): void {
    const advice = 'To stop it, press Ctrl+C, and then look for a loop that never ends.';
    const place = loop ? `${loop.file}:${loop.line}` : file;
    note(`warning: ${place}: This file is still running after ${SECONDS.script} s. ${advice}`);
  }
  const running = runScriptFile(file, { ...job, ...settings, print, onSlow, readsInput: !isWatched });
  return exitOnSignal(running).finally(end);
}

function unlessFailed(outcome: Outcome): Exclude<Outcome, { kind: 'failed' }> {
  if (outcome.error) throw new TurtleboardError(outcome.error.code, faultInWords(outcome.error));
  return outcome as Exclude<Outcome, { kind: 'failed' }>;
}

/** Prints the warnings that a Python program left in its drawing. */
export function printWarnings(file: string, drawing: Drawing): void {
  for (const { message } of warningsOf(sceneOf(drawing, 'draw'))) note(`warning: ${withPlace(file, message)}`);
}

/** Python ends a warning with its place. In the file that was run, the line goes beside the name, as an error's does. */
function withPlace(file: string, message: string): string {
  const [, line] = /, line (\d+)\)$/.exec(message) ?? [];
  const ending = ` (${basename(file)}, line ${line})`;
  return message.endsWith(ending) ? `${file}:${line}: ${message.slice(0, -ending.length)}` : `${file}: ${message}`;
}
