import { checkOptions } from '../error.ts';
import * as check from './arguments.ts';
import type { Turtle } from './turtle.ts';
import { measureText, type TextOptions } from './writing.ts';

/**
 * How a label is set, and the room that it has.
 *
 * @example
 * label(t, 'A name that is rather long', { size: 20, width: 120, height: 50 });
 */
export interface LabelOptions extends TextOptions {
  /** With only a width, the text stays on its line and shrinks. With a height too, it is wrapped first. */
  width?: number;
  height?: number;
}

/** More would have to be too small to read. A drawing's description still holds all of it. */
const LONGEST_LABEL = 500;

function shortened(text: string): string {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

/**
 * A shape: text that is wrapped and shrunk to fit its room. Its middle is level with the turtle, and it is centered on
 * the turtle unless aligned otherwise. It gives the size that the letters came to.
 *
 * @example
 * t.rectangle(100, 50).use(label, 'Words that must fit the box', { size: 20, width: 92, height: 44 });
 */
export function label(t: Turtle, text: string | number, options: LabelOptions = {}): number {
  if (typeof t?.use !== 'function') throw check.badArgument("label() needs the turtle first, as in label(t, 'Hello').");
  checkOptions('label', options, ['size', 'align', 'bold', 'width', 'height']);
  const { align = 'center', bold = false, size = 16 } = options;
  const [width, height] = (['width', 'height'] as const).map((side) =>
    options[side] === undefined ? Infinity : check.positive('label', options[side], side),
  );
  const fitted = fitText(shortened(check.text('label', text)), {
    size: check.positive('label', size, 'size'),
    bold,
    width,
    height,
  });
  const style = { size: fitted.size, bold, align };
  t.use(() => t.teleport(0, -measureText(fitted.text, style).height / 2).write(fitted.text, style));
  return fitted.size;
}

function fitText(text: string, room: Required<Omit<LabelOptions, 'align'>>): { text: string; size: number } {
  const { size, bold, width, height } = room;
  if (width === Infinity && height === Infinity) return { text, size };
  const wraps = width + height < Infinity;
  for (let trial = size; ; trial *= 0.92) {
    const lines = wraps ? wrap(text, width, { size: trial, bold }) : text;
    const taken = measureText(lines, { size: trial, bold });
    const shrink = Math.min(1, width / taken.width, height / taken.height);
    if (shrink === 1 || !wraps || trial < size / 4) return { text: lines, size: trial * shrink };
  }
}

/** Breaks lines between words, so that none is wider than `width` unless a single word is. */
function wrap(text: string, width: number, style: TextOptions): string {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let line = '';
    for (const word of paragraph.split(' ')) {
      const longer = line ? `${line} ${word}` : word;
      const fits = !line || measureText(longer, style).width <= width;
      if (!fits) lines.push(line);
      line = fits ? longer : word;
    }
    lines.push(line);
  }
  return lines.join('\n');
}
