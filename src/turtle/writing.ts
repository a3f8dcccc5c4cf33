import { BASELINE, EM, LINE_HEIGHT, setText } from '../drawing/font.ts';
import { multiply, placement } from '../drawing/matrix.ts';
import { checkOptions, oneOf } from '../error.ts';
import * as check from './arguments.ts';
import type { Walker } from './walker.ts';

/**
 * How text is set.
 *
 * @example
 * t.write('Hello', { size: 24, align: 'center', bold: true });
 */
export interface TextOptions {
  /** The height of an em: 16 unless given. A line is 1.2 times as high. */
  size?: number;
  /** Which part of the text's bottom edge the turtle stands at: the left unless given. */
  align?: 'left' | 'center' | 'right';
  bold?: boolean;
}

const ALIGNMENTS = ['left', 'center', 'right'] as const;

function checked(call: string, options: TextOptions): Required<TextOptions> {
  checkOptions(call, options, ['size', 'align', 'bold']);
  const { size = 16, align = 'left', bold = false } = options;
  return {
    size: check.positive(call, size, 'size'),
    align: oneOf(`${call}()'s align`, align, ALIGNMENTS),
    bold: check.flag(call, bold, 'bold'),
  };
}

/**
 * The room that `write` would take for this text. It is the same on every computer.
 *
 * @example
 * const { width, height } = measureText('Crab', { size: 20, bold: true });
 */
export function measureText(text: string | number, options: TextOptions = {}): { width: number; height: number } {
  const { size, bold } = checked('measureText', options);
  const lines = setText(check.text('measureText', text), bold);
  const widest = lines.reduce((most, line) => Math.max(most, line.width), 0);
  return { width: (widest * size) / EM, height: lines.length * LINE_HEIGHT * size };
}

export function write(walker: Walker, words: string | number, options: TextOptions): void {
  const { size, align, bold } = checked('write', options);
  const lines = setText(check.text('write', words), bold);
  const { recorder } = walker.ink;
  for (const [row, { text, letters, offsets, width }] of lines.entries()) {
    if (letters.length === 0) continue;
    for (const letter of letters) recorder.storeLetter(letter, bold);
    const x = walker.x - ((ALIGNMENTS.indexOf(align) / 2) * width * size) / EM;
    const y = walker.y + (BASELINE + (lines.length - 1 - row) * LINE_HEIGHT) * size;
    const matrix = multiply(walker.frame, placement(x, y, 0, size / EM));
    walker.ink.add({
      kind: 'text',
      ...recorder.stamp(),
      paint: walker.inked(walker.pen.color),
      text,
      bold,
      matrix,
      letters,
      offsets,
    });
  }
}
