import type { Color } from '../../drawing/color.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { truncate } from '../../text/printing.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { measureText } from '../../turtle/writing.ts';
import { LEFT, linesOf, PAGE, RIGHT, ROOM, TOP, WIDTH } from '../marking/paper.ts';
import { type Marked, verdictOf } from './mark-program.ts';

const [SIZE, HEADING, GAP] = [9.5, 16, 16];
const [MOST_LINES, LARGEST_SCALE] = [14, 1.5];

interface Section {
  heading: string;
  color: Color;
  text: string;
  height: number;
}

/** One program's page: its name, its picture, and under that its error, its warnings and what it printed last. */
export function drawPage(marked: Marked, name: string, foot: string): Drawing {
  try {
    return layOut(marked, name, foot);
  } catch (error) {
    // A page is a drawing too, so a picture that is only just within the limits may not fit on one.
    if (!(error instanceof TurtleboardError)) throw error;
    const warnings = ['Its picture is too large for this page. Draw the file by itself.', ...marked.warnings];
    return layOut({ ...marked, drawing: undefined, warnings }, name, foot);
  }
}

function layOut(marked: Marked, name: string, foot: string): Drawing {
  const { ok, error, warnings, printed, drawing } = marked;
  const sections = [
    sectionOf('Error', 'crimson', error?.message.split(/\n+/) ?? []),
    sectionOf(warnings.length > 1 ? 'Warnings' : 'Warning', 'chocolate', warnings),
    sectionOf('Last printed lines', 'muted', printed, true),
  ].filter(({ text }) => text);
  const room = sections.reduce((left, { height }) => left - height, ROOM - 2 * GAP);
  return draw((t) => {
    t.penColor('ink').teleport(LEFT, 376);
    t.use(label, name, { size: 18, bold: true, align: 'left', width: WIDTH - 120, height: 36 });
    t.penColor(ok ? (warnings.length > 0 ? 'chocolate' : 'sea green') : 'crimson').teleport(RIGHT, 375);
    t.use(label, verdictOf(marked), { size: 12, bold: true, align: 'right', width: 110 });
    t.penColor('muted').teleport(0, -397).use(label, foot, { size: 8, width: WIDTH });
    t.penSize(0.5).teleport(LEFT, TOP).goto(RIGHT, TOP);
    let y = TOP;
    if (drawing) {
      const scale = Math.min(LARGEST_SCALE, WIDTH / drawing.width, room / drawing.height);
      t.local({ y: y - GAP - (scale * drawing.height) / 2 }, () => framed(t, drawing, scale));
      y -= GAP + scale * drawing.height + GAP;
      if (!ok) t.teleport(0, y + GAP / 3).use(label, 'What it drew before it stopped.', { size: SIZE });
    }
    for (const { heading, color, text, height } of sections) {
      t.penColor(color).teleport(LEFT, y - GAP - HEADING + 3);
      t.write(heading, { size: 11, bold: true });
      y -= height;
      t.penColor('ink').teleport(LEFT, y).write(text, { size: SIZE });
    }
  }, PAGE);
}

function sectionOf(heading: string, color: Color, paragraphs: string[], keepsEnd = false): Section {
  const lines = paragraphs.flatMap((text) => linesOf(truncate(text.replaceAll('\t', '    '), 600), SIZE));
  const kept = keepsEnd ? lines.slice(-MOST_LINES) : lines.slice(0, MOST_LINES);
  if (!keepsEnd && lines.length > MOST_LINES) kept[MOST_LINES - 1] = '…';
  const text = kept.join('\n');
  return { heading, color, text, height: GAP + HEADING + measureText(text, { size: SIZE }).height };
}

function framed(t: Turtle, drawing: Drawing, scale: number): void {
  const { width, height } = drawing;
  t.local({ scale, clip: [width, height] }, () => t.place(drawing));
  t.rectangle(scale * width, scale * height);
}
