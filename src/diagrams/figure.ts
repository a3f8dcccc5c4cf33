import type { Drawing } from '../drawing/scene.ts';
import { draw } from '../turtle/draw.ts';
import { label } from '../turtle/label.ts';
import type { Program } from '../turtle/turtle.ts';
import { measureText, type TextOptions } from '../turtle/writing.ts';

// The drawing's own boxes are not public, and diagrams use nothing that a student lacks.
export type Box = Record<'left' | 'right' | 'bottom' | 'top', number>;

export function boxAround(x: number, y: number, width: number, height: number): Box {
  return { left: x - width / 2, right: x + width / 2, bottom: y - height / 2, top: y + height / 2 };
}

export function join(a: Box, b: Box): Box {
  const [left, bottom] = [Math.min(a.left, b.left), Math.min(a.bottom, b.bottom)];
  return { left, bottom, right: Math.max(a.right, b.right), top: Math.max(a.top, b.top) };
}

/** A program, and the box that it keeps within. */
export interface Figure {
  box: Box;
  program: Program;
}

/** What a picture shows after so many steps. */
export type Wording = (step: number) => string;

const MARGIN = 18;
const CAPTION = { size: 24, bold: true };

/** A longer caption is made smaller. */
const MOST_CAPTION_HEIGHT = 90;
const LEAST_CAPTION_WIDTH = 240;

/** Breaks lines between words, as `label` does. */
export function wrapped(text: string, width: number, style: TextOptions): string {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let line = '';
    for (const word of paragraph.split(' ')) {
      const fits = !line || measureText(`${line} ${word}`, style).width <= width;
      if (!fits) lines.push(line);
      line = fits && line ? `${line} ${word}` : word;
    }
    lines.push(line);
  }
  return lines.join('\n');
}

/** Puts a figure on paper that just holds it, above its caption. */
export function drawFigure({ box, program }: Figure, title: Wording, inWords: Wording, caption: string): Drawing {
  const room = Math.max(box.right - box.left, caption ? LEAST_CAPTION_WIDTH : 0);
  // More than this many letters are past the greatest height anyway.
  const lines = wrapped(caption.slice(0, 500), room, CAPTION).split('\n');
  const captionHeight = Math.min(MOST_CAPTION_HEIGHT, lines.length * measureText('', CAPTION).height);
  const width = 2 * Math.ceil(room / 2 + MARGIN);
  const height = 2 * Math.ceil((box.top - box.bottom + (caption ? captionHeight + 12 : 0)) / 2 + MARGIN);
  const opening = caption && `${caption}${/[.!?]$/.test(caption) ? '' : '.'} `;
  const description = (step: number) => opening + inWords(step);
  return draw(
    (t) => {
      t.penColor('muted')
        .teleport(0, MARGIN - 4 + (captionHeight - height) / 2)
        .use(label, caption, { ...CAPTION, width: room, height: captionHeight });
      t.local({ x: -Math.round((box.left + box.right) / 2), y: height / 2 - MARGIN - Math.round(box.top) }, program);
    },
    { width, height, background: 'paper', title, description },
  );
}
