import type { Turtle } from './turtle.ts';
import { measureText, type TextOptions } from './writing.ts';

interface LabelOptions extends TextOptions {
  /** The room that the text must stay within. It is wrapped, and then made smaller, until it does. */
  width?: number;
  height?: number;
}

/** More would have to be too small to read. A drawing's description still holds all of it. */
const LONGEST_LABEL = 500;

function shortened(text: string): string {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

/** A shape for `use`: text whose middle is level with the turtle, centered on it unless aligned otherwise. */
export function label(t: Turtle, text: string | number, options: LabelOptions = {}): void {
  const { align = 'center', ...room } = options;
  const fitted = fitText(shortened(String(text)), room);
  const style = { size: fitted.size, bold: options.bold ?? false, align };
  t.teleport(0, -measureText(fitted.text, style).height / 2).write(fitted.text, style);
}

function fitText(
  text: string,
  { size = 16, bold = false, width, height }: LabelOptions,
): { text: string; size: number } {
  if (width === undefined) return { text, size };
  for (let trial = size; ; trial *= 0.92) {
    const lines = height === undefined ? text : wrap(text, width, { size: trial, bold });
    const taken = measureText(lines, { size: trial, bold });
    const shrink = Math.min(1, width / taken.width, (height ?? Infinity) / taken.height);
    if (shrink === 1 || height === undefined || trial < size / 4) return { text: lines, size: trial * shrink };
  }
}

/** Breaks lines between words, so that none is wider than `width` unless a single word is. */
export function wrap(text: string, width: number, style: TextOptions): string {
  const lines: string[] = [];
  for (const paragraph of shortened(text).split('\n')) {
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
