import type { Box } from '../drawing/box.ts';
import type { Drawing } from '../drawing/scene.ts';
import { draw } from '../turtle/draw.ts';
import { label, wrap } from '../turtle/label.ts';
import type { Program } from '../turtle/turtle.ts';
import { measureText } from '../turtle/writing.ts';

/** A program, and the box that it keeps within. */
export interface Figure {
  box: Box;
  program: Program;
}

const MARGIN = 18;
const CAPTION = { size: 24, bold: true };

/** A longer caption is made smaller. */
const MOST_CAPTION_HEIGHT = 90;

/** Puts a figure on paper that just holds it, above its caption. */
export function drawFigure({ box, program }: Figure, title: string, inWords: string, caption: string): Drawing {
  const room = box.right - box.left;
  const captionHeight = Math.min(MOST_CAPTION_HEIGHT, measureText(wrap(caption, room, CAPTION), CAPTION).height);
  const width = 2 * Math.ceil(room / 2 + MARGIN);
  const height = 2 * Math.ceil((box.top - box.bottom + (caption ? captionHeight + 12 : 0)) / 2 + MARGIN);
  const description = caption ? `${caption}${/[.!?]$/.test(caption) ? '' : '.'} ${inWords}` : inWords;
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
