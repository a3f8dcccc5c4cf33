import type { Color } from '../drawing/color.ts';
import type { Paint } from '../drawing/paint.ts';
import { markChecked } from '../drawing/parse.ts';
import type { Drawing, Scene } from '../drawing/scene.ts';
import { checkOptions } from '../error.ts';
import * as check from './arguments.ts';
import { type Gradient, toPaint } from './colors.ts';
import { fillLeftOpen } from './fill.ts';
import { Ink } from './ink.ts';
import { Recorder, type Sheet } from './recorder.ts';
import { type Program, Turtle } from './turtle.ts';
import { Walker } from './walker.ts';

/**
 * The sheet that a program draws on.
 *
 * @example
 * draw(program, { width: 400, height: 300, background: 'ivory', speed: 6, title: 'A spiral' });
 */
export interface DrawOptions {
  /** With a width and a height, (0, 0) is the center. Without them, the picture fits what was drawn. */
  width?: number;
  height?: number;
  /** See-through unless given. */
  background?: Color | Gradient;
  /** The turtle's speed at the start. */
  speed?: number;
  /** For screen readers. A function gives the words for each step, from 0 at the start to the last marker. */
  title?: string | ((step: number) => string);
  description?: string | ((step: number) => string);
}

export const DRAW_OPTIONS = ['width', 'height', 'background', 'speed', 'title', 'description'];

/** The speed at which a turtle is shown walking, where none was asked for. */
export const WALKING_SPEED = 6;

const BLACK: Paint = { kind: 'solid', rgb: '#000000', alpha: 1, isDefault: true };

/**
 * Runs a turtle program, and gives what it drew.
 *
 * @example
 * const square = draw((t) => {
 *   for (let side = 0; side < 4; side++) t.forward(100).left(90);
 * });
 */
export function draw(program: Program, options: DrawOptions = {}): Drawing {
  return record(program, options);
}

type Tracing = Partial<Pick<Recorder, 'locate' | 'locateTimed' | 'onPace' | 'random'>>;

/** `draw`, for callers inside the library, who may trace it. */
export function record(program: Program, options: DrawOptions, tracing?: Tracing): Scene {
  const { turtle, recorder, finish } = openRecording(options, tracing);
  try {
    check.run('draw', program, turtle);
  } finally {
    recorder.isFinished = true;
  }
  return finish();
}

/** A turtle to draw with, and what then gives its drawing. */
export function openRecording(
  options: DrawOptions,
  tracing?: Tracing,
): { turtle: Turtle; recorder: Recorder; finish(): Scene } {
  checkOptions('draw', options, DRAW_OPTIONS);
  const { title, description } = options;
  const [hasTitles, hasDescriptions] = [title, description].map((words) => typeof words === 'function');
  const fixed = { ...options, title: hasTitles ? '' : title, description: hasDescriptions ? '' : description };
  const { turtle, recorder, sheet } = startRecording('draw', fixed);
  Object.assign(recorder, tracing);

  function finish(): Scene {
    recorder.isFinished = true;
    for (const fill of recorder.openFills) throw fillLeftOpen(fill, 'draw');
    if (recorder.scaleFault) throw recorder.scaleFault;
    const scene = recorder.scene(sheet);
    if (!hasTitles && !hasDescriptions) return markChecked(scene);
    const steps = Array.from({ length: scene.markers.length + 1 }, (_, step) => ({
      title: textAt(step, title, 'title'),
      description: textAt(step, description, 'description'),
    }));
    return markChecked({ ...scene, ...steps.pop(), steps });
  }
  return { turtle, recorder, finish };
}

function textAt(step: number, words: DrawOptions['title'], what: string): string {
  return check.text('draw', typeof words === 'function' ? words(step) : (words ?? ''), what);
}

export function startRecording(
  call: string,
  options: DrawOptions,
): { turtle: Turtle; recorder: Recorder; sheet: Sheet } {
  const { width, height, background, speed = 0, title = '', description = '' } = options;
  if ((width === undefined) !== (height === undefined)) {
    throw check.badArgument(`${call}() needs both a width and a height, or neither to fit what is drawn.`);
  }
  const recorder = new Recorder();
  const sheet: Sheet = {
    ...(width !== undefined && {
      width: check.positive(call, width, 'width'),
      height: check.positive(call, height, 'height'),
    }),
    background: background === undefined ? null : toPaint(background, call, recorder),
    title: check.text(call, title, 'title'),
    description: check.text(call, description, 'description'),
  };
  const ink = new Ink(recorder, recorder.addTrack(), { nodes: recorder.nodes, fromWorld: undefined, depth: 0 });
  const walker = new Walker({ isDown: true, size: 1, color: BLACK, fillColor: BLACK, dash: [], speed: 0 }, ink);
  return { turtle: new Turtle(walker).speed(speed), recorder, sheet };
}
