import { drawTheme } from '../board/picture/legend.ts';
import type { RecordedTheme } from '../board/theme.ts';
import type { Drawing } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { faultInWords } from '../run/answer/fault-in-words.ts';
import { recordedTheme } from '../run/answer/read-answer.ts';
import type { Job, Outcome, Place } from '../run/job.ts';
import { SECONDS } from '../run/limits.ts';
import { showPrinting } from '../run/node/printing.ts';
import { runScriptFile } from '../run/node/run-script.ts';
import { WALKING_SPEED } from '../turtle/draw.ts';
import { endingChildren, type RunSettings } from './run-flags.ts';
import { note } from './terminal.ts';
import { warnOf } from './warnings.ts';

/** The picture of a user's own file. A program's turtle walks if the picture is to be animated. */
export async function drawFile(
  file: string,
  isAnimated: boolean,
  settings: RunSettings,
): Promise<{ kind: 'program' | 'theme' | 'drawing'; drawing: Drawing }> {
  const outcome = await runOwnFile(file, { task: 'picture', speed: isAnimated ? WALKING_SPEED : 0 }, settings);
  if (outcome.kind === 'theme') return { kind: 'theme', drawing: drawTheme(recordedTheme(outcome)) };
  warnOf(file, outcome.drawing);
  return outcome;
}

export async function loadTheme(file: string, settings: RunSettings): Promise<RecordedTheme> {
  const outcome = (await runOwnFile(file, { task: 'theme' }, settings)) as Outcome & { kind: 'theme' };
  for (const hint of outcome.hints ?? []) note(`warning: ${file}: ${hint}`);
  return recordedTheme(outcome);
}

async function runOwnFile(
  file: string,
  job: Pick<Job, 'task' | 'speed'>,
  settings: RunSettings,
): Promise<Exclude<Outcome, { kind: 'failed' }>> {
  const isWatched = settings.signal !== undefined;
  const { print, end } = showPrinting(isWatched);
  function onSlow(loop?: Place): void {
    const advice = 'To stop it, press Ctrl+C, and then look for a loop that never ends.';
    note(
      `warning: ${loop ? `${loop.file}:${loop.line}` : file}: This file is still running after ${SECONDS.script} s. ${advice}`,
    );
  }
  const outcome = await endingChildren(
    runScriptFile(file, { ...job, ...settings, print, onSlow, readsInput: !isWatched }),
  ).finally(end);
  if (outcome.error) throw new TurtleboardError(outcome.error.code, faultInWords(outcome.error));
  return outcome as Exclude<Outcome, { kind: 'failed' }>;
}
