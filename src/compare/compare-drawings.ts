import { sceneOf } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, describe, oneOf, TurtleboardError } from '../error.ts';
import { counted } from '../text/plural.ts';
import { drawDifference } from './difference.ts';
import { slidOnto } from './moves.ts';
import { type Picture, pictureOf } from './picture.ts';
import { verdictOn } from './verdict.ts';

/**
 * What a comparison lets pass. With `'color'`, only ink against no ink counts.
 * With `'position'`, the drawing may be slid.
 *
 * @example
 * compareDrawings(answer, model, { ignore: ['color', 'position'] });
 */
export interface CompareOptions {
  ignore?: readonly ('color' | 'position')[];
}

/**
 * What `compareDrawings` found.
 *
 * @example
 * const { same, message, difference }: Comparison = compareDrawings(answer, model);
 */
export interface Comparison {
  same: boolean;
  /** One sentence for a beginner. */
  message: string;
  /** The model in pale, with what is missing and what is extra marked. */
  difference: Drawing;
}

const MOST_SEGMENTS = 200_000;
const IGNORABLE = ['color', 'position'] as const;

/**
 * Says whether a drawing looks like its model, however each was drawn. If it does not, it says why.
 *
 * @example
 * const model = draw((t) => t.circle(50));
 * compareDrawings(draw((t) => t.circle(50, 180)), model).message; // "Something is missing near (-50, 50)."
 */
export function compareDrawings(drawing: Drawing, model: Drawing, options: CompareOptions = {}): Comparison {
  const [given, goal] = [checkedPicture(drawing, 'drawing'), checkedPicture(model, 'model')];
  const ignored = checkedIgnore(options);
  const aspect = ignored.includes('color') ? 'ink' : 'colors';
  const verdict = verdictOn(ignored.includes('position') ? slidOnto(given, goal, aspect) : given, goal, aspect);
  const message = verdict.message ?? 'Your drawing matches the model.';
  return { same: !verdict.message, message, difference: drawDifference(goal, verdict.faults, message) };
}

function checkedPicture(drawing: Drawing, what: string): Picture {
  const scene = sceneOf(drawing, 'compareDrawings');
  if (scene.segments <= MOST_SEGMENTS) return pictureOf(scene);
  const message = `The ${what} has ${counted(scene.segments, 'segment')}, and compareDrawings() takes at most ${MOST_SEGMENTS.toLocaleString('en')}. Does a loop go round too often?`;
  throw new TurtleboardError('too-many-segments', message);
}

function checkedIgnore(options: CompareOptions): string[] {
  checkOptions('compareDrawings', options, ['ignore']);
  const { ignore = [] } = options;
  if (Array.isArray(ignore)) return ignore.map((each) => oneOf('What compareDrawings() ignores', each, IGNORABLE));
  const message = `compareDrawings() needs a list for ignore, such as ['color'], but got ${describe(ignore)}.`;
  throw new TurtleboardError('bad-argument', message);
}

/** From text such as `color,position`. `what` opens the message if it is bad. */
export function ignoredIn(what: string, text?: string): ('color' | 'position')[] {
  return (
    text
      ?.trim()
      .toLowerCase()
      .split(/[\s,]+/) ?? []
  ).map((word) => oneOf(what, word, IGNORABLE));
}
