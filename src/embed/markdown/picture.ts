import { sceneOf } from '../../drawing/parse.ts';
import { type Drawing, takesTime } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { recordedTheme } from '../../run/answer/read-answer.ts';
import type { Fault } from '../../run/job.ts';
import { SECONDS } from '../../run/limits.ts';
import { nodeModule, runSnippetSync } from '../../run/node/blocking.ts';
import { type DisplayOptions, displayOptionsOf } from '../../spec/display.ts';
import { drawPicture, type PictureOptions } from '../../spec/draw-picture.ts';
import { badSpec, givenTwice, type PictureSpec, SpecError, type SpecKey } from '../../spec/keys.ts';
import { readLine, readSpec } from '../../spec/text.ts';
import { stripControlCodes } from '../../text/printing.ts';
import { WALKING_SPEED } from '../../turtle/draw.ts';
import type { Block, Document, Fence } from './fence.ts';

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

/** Draws a fence, running it if it is code. A fault is thrown with its file and line. */
export function pictureOf(
  fence: Fence,
  document: Document,
  { animatedDrawings, seconds, ...named }: Resources,
): Picture {
  let read: ReturnType<typeof readSpec> | undefined;
  try {
    const opening = readLine(fence.keys);
    if (fence.language) return pictureFor(drawCode(fence, document, opening, seconds), opening);
    read = readSpec(fence.body);
    const twice = (Object.keys(read.spec) as SpecKey[]).find((key) => key in opening);
    if (twice) throw givenTwice(twice);
    const spec = { ...opening, ...read.spec };
    const drawings = (displayOptionsOf(spec).animated && animatedDrawings) || named.drawings;
    return pictureFor(drawPicture(spec, { ...named, drawings }), spec);
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    const { line = read?.lineOf(error) ?? 0 } = error as SpecError;
    const at = fence.line === undefined ? undefined : fence.line + (fence.isOneLine ? 0 : line);
    const placed = new TurtleboardError(error.code, `${placeOf(document, at)}: ${error.message}`);
    throw Object.assign(placed, { file: document.file, line: at });
  }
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

/** A theme is shown as its tokens, or with a seed or moves as a game. */
function drawCode(fence: Fence, document: Document, keys: PictureSpec, seconds?: number): Drawing {
  const taken = (['theme', 'drawing'] as const).find((key) => key in keys);
  if (taken) throw badSpec(`"${taken}" names something to draw, and so does the code. Keep one.`);
  const own = runFence(fence, document, displayOptionsOf(keys).animated ? WALKING_SPEED : 0, seconds);
  return drawPicture({ ...keys, [own.themes ? 'theme' : 'drawing']: 'own' }, own);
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

const NAMED_BLOCK = /^\s*\/\/ *([\w./-]+\.m?[jt]s) *(?:\r?\n|$)/;

/**
 * Runs a fence, and gives its theme or its drawing under the name "own". It can import a block that is named by its
 * first line. A fault's line is counted from the fence's opening.
 */
function runFence(
  fence: Fence,
  { file = 'page.md', blocks }: Document,
  speed: number,
  seconds = SECONDS.fence,
): PictureOptions {
  const { basename, dirname, resolve } = nodeModule('path');
  const { line: opening = 0 } = fence;
  const named = blocks.filter(({ body }) => NAMED_BLOCK.test(body));
  // A lesson may show a file again, improved, so the nearest above comes first.
  const importable = [
    ...named.filter(({ line = 0 }) => line < opening).reverse(),
    ...named.filter(({ line = 0 }) => line >= opening),
  ];
  const snippetOf = ({ body, line = 0 }: Block, path: string) => ({
    name: `${basename(file)}, block at line ${line}.ts`,
    code: body,
    path,
    line,
  });
  const snippet = { ...snippetOf(fence, resolve(file)), name: 'this fence.ts' };
  const snippets = importable.map((block) =>
    snippetOf(block, resolve(dirname(file), NAMED_BLOCK.exec(block.body)?.[1] as string)),
  );
  const { outcome, logs } = runSnippetSync({ snippet, snippets, speed, seconds });
  for (const { text, stream = 'stdout' } of logs) if (text) process[stream].write(stripControlCodes(text));
  if (outcome.kind === 'failed' || outcome.error) throw placeFault(outcome.error as Fault, [snippet, ...snippets]);
  if (outcome.kind === 'theme') return { themes: { own: recordedTheme(outcome) } };
  if (outcome.drawing.segments > 0) return { drawings: { own: outcome.drawing } };
  const message = 'This code draws nothing. Give the turtle something to do, such as t.forward(100).';
  throw new SpecError('bad-export', message);
}

/** A fault in a block is at its own line of the page. One in a file is at the fence's line that led there. */
function placeFault(
  { code, message, file, line, callers }: Fault,
  blocks: { name: string; line: number }[],
): SpecError {
  const [fence] = blocks;
  const block = blocks.find(({ name }) => name === file);
  if (block || !file)
    return Object.assign(new SpecError(code, message), { line: line && (block ?? fence).line + line - fence.line });
  const calling = callers?.find((caller) => caller.file === fence.name)?.line;
  return Object.assign(new SpecError(code, `${file}${line ? `:${line}` : ''}: ${message}`), { line: calling });
}
