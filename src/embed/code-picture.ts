// What an example's code shows. A build and a reader's page both ask here, so their pictures agree.
import { viewAround } from '../drawing/bounds.ts';
import { join } from '../drawing/box.ts';
import { IDENTITY } from '../drawing/matrix.ts';
import { markChecked } from '../drawing/parse.ts';
import { viewOf } from '../drawing/parts.ts';
import { withReadablePen } from '../drawing/readable-pen.ts';
import { AT_REST, type Drawing, type GroupNode, type Scene } from '../drawing/scene.ts';
import { TURTLE_SEED } from '../random.ts';
import { recordedTheme } from '../run/answer/read-answer.ts';
import { drawingOf, type Outcome, USUAL_SEED } from '../run/job.ts';
import { drawPicture } from '../spec/draw-picture.ts';
import { badSpec, type PictureSpec } from '../spec/keys.ts';
import { seedAt } from '../spec/values.ts';

/** An exercise and its goal must draw the same random numbers, so they have a seed even if the writer gave none. */
export function seedFor(keys: PictureSpec, hasGoal: boolean, isPython: boolean): string | undefined {
  return seedAt(keys) ?? (hasGoal ? (isPython ? USUAL_SEED : TURTLE_SEED) : undefined);
}

/** A theme is shown as its tokens, or with a seed or moves as a game. Code that drew nothing has only its goal to show. */
export function drawOutcome(outcome: Outcome | undefined, keys: PictureSpec, goal?: Scene): Drawing | undefined {
  if (outcome?.kind === 'theme') {
    return drawPicture({ ...keys, theme: 'own' }, { themes: { own: recordedTheme(outcome) } });
  }
  const drawn = outcome && drawingOf(outcome);
  if (!drawn && !goal) return undefined;
  const own = goal ? overGoal(drawn, goal) : (drawn as Scene);
  // A program has had its seed already.
  return isBlank(own) ? undefined : drawPicture({ ...keys, seed: undefined, drawing: 'own' }, { drawings: { own } });
}

/**
 * Python's paper is white on any page, and JavaScript's follows the page. Ink that was meant for one would be lost on
 * the other, so an exercise that has both is shown in the light palette.
 */
export function keysOver(goal: Scene | undefined, outcome: Outcome, keys: PictureSpec): PictureSpec {
  const papers = [goal, drawingOf(outcome)].map((scene) => scene && scene.background?.kind === 'solid');
  const isMixed = papers.includes(true) && papers.includes(false);
  return isMixed && keys.background === undefined ? { palette: 'light', ...keys } : keys;
}

const isBlank = (scene: Scene): boolean => scene.segments === 0 && isOnPlainPaper(scene);

function isOnPlainPaper({ background: paint }: Scene): boolean {
  return (
    !paint || (paint.kind === 'role' && paint.role === 'paper') || (paint.kind === 'solid' && paint.rgb === '#ffffff')
  );
}

const PALE = 0.25;

function overGoal(drawn: Scene | undefined, goal: Scene): Scene {
  const scene = drawn ?? { ...goal, nodes: [], segments: 0 };
  const model = isOnPlainPaper(goal) ? withReadablePen({ ...goal, background: null }) : goal;
  const placed = { kind: 'placed', symbol: scene.symbols.length, matrix: IDENTITY, at: 0 } as const;
  const pale: GroupNode = { kind: 'group', matrix: IDENTITY, pose: { ...AT_REST, opacity: PALE }, children: [placed] };
  return markChecked({
    ...scene,
    ...viewAround(scene.segments > 0 ? join(viewOf(scene), viewOf(goal)) : viewOf(goal)),
    nodes: [pale, ...scene.nodes],
    symbols: [...scene.symbols, model],
    segments: scene.segments + goal.segments,
    depth: Math.max(scene.depth, goal.depth + 2),
  });
}

/** A goal's still picture, without the turtle's walk or any words that could give the answer away. */
export function goalOf(scene: Scene | undefined): Scene {
  if (!scene) throw badSpec('A goal is a program or a drawing, and this is a theme.');
  if (isBlank(scene)) throw badSpec('The goal draws nothing, so there is nothing to match.');
  const { calls: _calls, steps: _steps, warnings: _warnings, ...rest } = scene;
  const nodes = scene.nodes.filter(({ until }) => until === undefined);
  return markChecked({ ...rest, nodes, trails: [], markers: [], title: '', description: '' });
}
