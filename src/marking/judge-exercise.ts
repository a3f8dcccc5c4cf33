// Marks any drawing, by holding it against a model's.

import { compareDrawings } from '../compare/compare-drawings.ts';
import { sceneOf } from '../drawing/parse.ts';
import type { Scene } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { faultInWords } from '../run/answer/fault-in-words.ts';
import { counted } from '../text/plural.ts';
import { type Attempt, attemptOf, inDoubt, type Judged, type Run, rowOf, unsure } from './attempt.ts';
import type { Submission } from './find.ts';
import type { Row } from './row.ts';

export interface ExerciseSettings {
  run: Run;
  seeds: readonly string[];
  ignore: ('color' | 'position')[];
}

/** Runs the model, and gives what marks one submission. A model that gives no whole picture is refused. */
export async function exerciseLike(
  model: Submission,
  { seeds, ignore, run }: ExerciseSettings,
): Promise<(submission: Submission) => Promise<Row>> {
  const runOn = async (submission: Submission, seed: string) =>
    attemptOf(submission, `seed ${seed}`, await run(submission, { seed, bodies: 'none' }));
  const models: Scene[] = [];
  for (const seed of seeds) models.push(pictureOfModel(await runOn(model, seed)));

  function judge(attempt: Attempt, model: Scene): Judged {
    const { name, settled, drawing } = attempt;
    if (settled) return { attempt, judged: settled, shown: { model } };
    try {
      const { same, message, difference } = compareDrawings(drawing as Scene, model, { ignore });
      const judged = inDoubt(
        { name, verdict: same ? 'right' : 'wrong', message: same ? undefined : message, cells: [] },
        attempt,
      );
      return { attempt, judged, shown: { model, difference: same ? undefined : sceneOf(difference, 'mark') } };
    } catch (error) {
      if (!(error instanceof TurtleboardError)) throw error;
      return { attempt, judged: unsure(name, error.message), shown: { model } };
    }
  }

  return async (submission) => {
    const all: Judged[] = [];
    for (const [i, seed] of seeds.entries()) {
      const attempt = await runOn(submission, seed);
      all.push(judge(attempt, models[i]));
      if (attempt.isLast) break;
    }
    const where = seeds.length > 1 ? `, on ${counted(seeds.length, 'seed')}` : '';
    return rowOf('exercise', submission, all, `It matches the model${where}.`);
  };
}

function pictureOfModel({ fault, settled, drawing }: Attempt): Scene {
  const refusal = (why: string) =>
    new TurtleboardError(fault?.code ?? 'bad-program', `The model cannot be used. ${why}`);
  if (fault) throw refusal(faultInWords(fault));
  if (settled || !drawing) throw refusal(settled?.message ?? '');
  // This also refuses one that is too large to compare.
  if (compareDrawings({ ...drawing, nodes: [], background: null } as Scene, drawing).same)
    throw refusal('It draws nothing.');
  return drawing;
}
