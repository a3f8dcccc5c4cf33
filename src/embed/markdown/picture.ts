import { ignoredIn } from '../../compare/compare-drawings.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { type Drawing, takesTime } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { SECONDS } from '../../run/limits.ts';
import { type DisplayOptions, displayOptionsOf } from '../../spec/display.ts';
import { drawPicture, type PictureOptions } from '../../spec/draw-picture.ts';
import { badSpec, givenTwice, type PictureSpec, SpecError, type SpecKey } from '../../spec/keys.ts';
import { readLine, readSpec } from '../../spec/text.ts';
import { flagAt } from '../../spec/values.ts';
import { WALKING_SPEED } from '../../turtle/draw.ts';
import { drawOutcome, keysOver, seedFor } from '../code-picture.ts';
import { type Document, type Fence, languageOf } from './fence.ts';
import { runFence, runGoal } from './run-fence.ts';

export interface Picture {
  drawing: Drawing;
  display: DisplayOptions;
  /** The attributes that its `<img>` has wherever it is kept. They are not yet escaped. */
  image: { alt: string; width: number | string; height?: number };
}

export interface Resources extends PictureOptions {
  /** The same programs as `drawings`, where those have been recorded already, but with their turtles walking. */
  animatedDrawings?: PictureOptions['drawings'];
  /** How long a fence of code may run. */
  seconds?: number;
}

/** What a fence comes to. */
export interface Drawn {
  /** Editable code may have none yet. */
  picture?: Picture;
  /** For editable code, the attributes of its `<turtle-code>`. They are not yet escaped. */
  lesson?: Record<string, string>;
  warnings?: { why: string; line?: number }[];
}

/** Draws a fence. If it is code, that is run only if it `mayRun`. A fault is thrown with its file and line. */
export function drawFence(fence: Fence, document: Document, resources: Resources, mayRun = true): Drawn {
  const { animatedDrawings, seconds = SECONDS.fence, ...named } = resources;
  let read: ReturnType<typeof readSpec> | undefined;
  try {
    if (fence.language) return drawCode(fence, document, mayRun, seconds);
    const opening = readLine(fence.keys);
    read = readSpec(fence.body);
    const twice = (Object.keys(read.spec) as SpecKey[]).find((key) => key in opening);
    if (twice) throw givenTwice(twice);
    const spec = { ...opening, ...read.spec };
    const drawings = (displayOptionsOf(spec).animated && animatedDrawings) || named.drawings;
    return { picture: pictureFor(drawPicture(spec, { ...named, drawings }), spec) };
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    const { line = read?.lineOf(error) } = error as SpecError;
    const at = lineIn(fence, line);
    const placed = new TurtleboardError(error.code, `${placeOf(document, at)}: ${error.message}`);
    throw Object.assign(placed, { file: document.file, line: at });
  }
}

/** The page's line for one that is counted from a fence's opening. */
function lineIn(fence: Fence, line = 0): number | undefined {
  return fence.line === undefined ? undefined : fence.line + (fence.isOneLine ? 0 : line);
}

/** An image is never told that it is being printed, so one that moves needs a still one for paper. */
export function isMoving({ drawing, display }: Picture): boolean {
  return display.animated && takesTime(sceneOf(drawing, 'toSVG'));
}

/** A style that loads an image and shows none of it. Chromium prints only an image that is loaded already. */
export function preloadStyle(address: string): string {
  return `background-image:url('${address}');background-size:0`;
}

export function placeOf({ file }: Document, line: number | undefined): string {
  return file ? [file, line].filter(Boolean).join(':') : line ? `Line ${line}` : 'In a turtleboard fence';
}

function drawCode(fence: Fence, document: Document, mayRun: boolean, seconds: number): Drawn {
  const { editable, goal: goalFile, ignore, ...keys } = readLine(fence.keys, true);
  const isEditable = flagAt({ editable }, 'editable') ?? false;
  const taken = (['theme', 'drawing'] as const).find((key) => key in keys);
  if (taken) throw badSpec(`"${taken}" names something to draw, and so does the code. Keep one.`);
  if (goalFile !== undefined && !isEditable)
    throw badSpec('"goal" is for code that a reader can change. Add "editable".');
  if (ignore !== undefined && goalFile === undefined) throw badSpec('"ignore" is for an exercise. Add a "goal".');
  // The writer's words are for the picture as it is before any change.
  const { alt: _, ...lasting } = keys;
  const attributes = {
    language: languageOf(fence),
    ...lasting,
    ...(ignore && { ignore: ignoredIn('"ignore"', ignore).join() }),
  };
  if (!mayRun) return isEditable ? { lesson: attributes } : {};

  const seed = seedFor(keys, goalFile !== undefined, languageOf(fence) === 'python');
  const settings = { seed, speed: displayOptionsOf(keys).animated ? WALKING_SPEED : 0, seconds };
  const goal = goalFile === undefined ? undefined : runGoal(goalFile, document, settings);
  const { outcome, warnings } = runFence(fence, document, { ...settings, isEditable, bodies: goal && 'walking' });
  const drawing = drawOutcome(outcome, goal ? { alt: 'The picture to draw, in pale', ...keys } : keys, goal);
  if (!drawing && !isEditable) {
    const example = languageOf(fence) === 'python' ? 'forward(100)' : 't.forward(100)';
    throw new SpecError('bad-export', `This code draws nothing. Give the turtle something to do, such as ${example}.`);
  }
  return {
    picture: drawing && pictureFor(drawing, keysOver(goal, outcome, keys)),
    lesson: isEditable ? { ...attributes, ...(goal && { 'data-goal': JSON.stringify(goal) }) } : undefined,
    warnings: warnings.map(({ message, line }) => ({ why: message, line: lineIn(fence, line) })),
  };
}

function pictureFor(drawing: Drawing, spec: PictureSpec): Picture {
  const display = displayOptionsOf(spec);
  const { width = Math.max(1, Math.round(drawing.width)) } = display;
  const words = [drawing.title, drawing.description].filter(Boolean).join('. ');
  const alt = words || (spec.alt === undefined ? 'A turtle drawing' : '');
  if (typeof width === 'string') return { drawing, display, image: { alt, width } };
  const height = Math.max(1, Math.round((width * drawing.height) / drawing.width));
  return { drawing, display, image: { alt, width, height } };
}
