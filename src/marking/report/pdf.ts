// The report as a PDF on A4: a page for each program, or a few themes to a page. It is painted as the rows come.
import { PAPERS } from '../../diagrams/sheet.ts';
import type { Color } from '../../drawing/color.ts';
import { MOST_SEGMENTS } from '../../drawing/scene.ts';
import { openPDF } from '../../render/files/pdf.ts';
import { oneLine } from '../../text/printing.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { measureText } from '../../turtle/writing.ts';
import { messagesOf, type Row, totalInWords, verdictInWords, verdictOf } from '../row.ts';
import { type Figure, type Figures, figureMaker, NOT_SHOWN } from './figures.ts';
import { fileOf, type Note, nameOf, notesOf, summaryOf, tokensHeading } from './notes.ts';
import type { Report, Writer } from './writer.ts';

const PAGE = { width: PAPERS.a4.width, height: PAPERS.a4.height, background: 'paper' };
const [WIDTH, TOP, ROOM] = [523, 385, 765];
const [LEFT, RIGHT] = [-WIDTH / 2, WIDTH / 2];
const [GAP, HEADING, CAPTION, TEXT_SIZE, TOKEN] = [10, 38, 16, 9.5, 76];
const [THEME_GAME, LEAST_PICTURE, LARGEST_SCALE] = [112, 180, 1.5];
/** A page is a drawing too, and needs the rest for its words. */
const MOST_IN_PICTURES = MOST_SEGMENTS / 2;
const LATE_WARNINGS_A_PAGE = 25;
const COLORS: Record<string, Color> = {
  right: '#14683a',
  ok: '#14683a',
  unsure: '#8a4a00',
  warning: '#8a4a00',
  wrong: '#b3122b',
  error: '#7d2583',
};

/** A part of a page, as wide as the page. It is drawn downward from its top edge. */
interface Block {
  height: number;
  draw(t: Turtle): void;
}

export async function pdfWriter(report: Report): Promise<Writer> {
  const [pdf, figuresOf] = [await openPDF(report), figureMaker(report.seed)];
  const paintedWarnings: Set<string>[] = [];
  let page: Block[] = [];
  let [number, segments] = [0, 0];
  function turnPage(foot = report.description): void {
    const words = oneLine(`${report.title}  ·  ${foot}  ·  Page ${++number}`, 400);
    function program(t: Turtle): void {
      t.local({ y: TOP }, stack(page).draw);
      t.penColor('muted').teleport(0, -397).use(label, words, { size: 8, width: WIDTH, height: 22 });
    }
    pdf.addPage(draw(program, PAGE));
    [page, segments] = [[], 0];
  }
  function put(block: Block, isAlone: boolean, more = 0): void {
    const isFull = stack([...page, block]).height > ROOM || segments + more > MOST_IN_PICTURES;
    if (page.length > 0 && (isAlone || isFull)) turnPage();
    page.push(block);
    segments += more;
  }
  return {
    add(row) {
      const figures = withinLimits(figuresOf(row));
      paintedWarnings.push(new Set(messagesOf(row, 'warning')));
      put(rowBlock(row, figures), report.kind !== 'theme', figures.segments);
    },
    finish(rows) {
      const late = rows.flatMap((row, i) =>
        messagesOf(row, 'warning')
          .filter((message) => !paintedWarnings[i].has(message))
          .map((message) => ({ text: oneLine(`${nameOf(row)}, page ${i + 1}: ${message}`, 600) })),
      );
      while (late.length > 0) {
        const items = late.splice(0, LATE_WARNINGS_A_PAGE);
        put(notesBlock([{ kind: 'warning', heading: 'Warnings that were found later', items }], ROOM), true);
      }
      turnPage(`${totalInWords(rows, report.kind)}. ${report.description}`);
      return pdf.close();
    },
  };
}

/** Leaves out any picture that a page cannot hold. */
function withinLimits({ pictures, tokens }: Figures): Figures & { segments: number } {
  let segments = 0;
  function admit(figure: Figure): Figure {
    const more = figure.drawing?.segments ?? 0;
    if (segments + more > MOST_IN_PICTURES || !canBeDrawn(figure)) return { caption: NOT_SHOWN, view: figure.view };
    segments += more;
    return figure;
  }
  return { pictures: pictures.map(admit), tokens: tokens.map(admit), segments };
}

function canBeDrawn(figure: Figure): boolean {
  try {
    return Boolean(draw(figuresBlock([figure], ROOM).draw, PAGE));
  } catch {
    return false;
  }
}

function rowBlock(row: Row, { pictures, tokens }: Figures): Block {
  const summary = row.judgment ? [textBlock(wrap(summaryOf(row), TEXT_SIZE), TEXT_SIZE, GAP)] : [];
  const top = stack([{ height: HEADING, draw: (t) => drawHeading(t, row) }, ...summary]);
  const looks = figuresBlock(tokens, TOKEN);
  if (row.kind === 'theme') {
    const game = figuresBlock(pictures, THEME_GAME, true);
    const both = { height: game.height, draw: (t: Turtle) => t.use(looks.draw).use(game.draw) };
    return stack([top, both, notesBlock(notesOf(row), ROOM - top.height - both.height)]);
  }
  const named = stack(tokens.length > 0 ? [textBlock([tokensHeading(row)], TEXT_SIZE * 1.1, 3, 'ink'), looks] : []);
  const room = ROOM - top.height - named.height;
  const notes = notesBlock(notesOf(row), room - LEAST_PICTURE);
  return stack([top, figuresBlock(pictures, room - notes.height - CAPTION - GAP), named, notes]);
}

function drawHeading(t: Turtle, row: Row): void {
  t.penColor('muted').penSize(0.5).teleport(LEFT, 0).goto(RIGHT, 0);
  t.teleport(LEFT, -28).use(label, fileOf(row), { size: 8, align: 'left', width: WIDTH });
  t.penColor('ink').teleport(LEFT, -14);
  t.use(label, oneLine(nameOf(row), 80), { size: 14, bold: true, align: 'left', width: WIDTH - 135 });
  t.penColor(COLORS[verdictOf(row)] ?? 'muted').teleport(RIGHT, -14);
  t.use(label, verdictInWords(row), { size: 12, bold: true, align: 'right', width: 125 });
}

/** A row of figures of one height, which is at most `tallest`. */
function figuresBlock(figures: Figure[], tallest: number, isAtRight = false): Block {
  if (figures.length === 0) return stack([]);
  const [gaps, aspects] = [
    GAP * (figures.length - 1),
    figures.reduce((sum, { view }) => sum + view.width / view.height, 0),
  ];
  const height = Math.min(tallest, (WIDTH - gaps) / aspects, LARGEST_SCALE * figures[0].view.height);
  function drawAll(t: Turtle): void {
    let left = isAtRight ? RIGHT - gaps - aspects * height : LEFT;
    for (const { caption, drawing, view, rings = [] } of figures) {
      const scale = height / view.height;
      const [width, x] = [scale * view.width, left + (scale * view.width) / 2];
      t.local({ x, y: -height / 2, scale, clip: [view.width, view.height] }, () => {
        const layers = drawing ? [{ drawing, x: drawing.x, y: drawing.y }, ...rings] : [];
        for (const layer of layers) t.teleport(layer.x - view.x, layer.y - view.y).place(layer.drawing);
      });
      t.penColor('muted').penSize(0.5);
      t.teleport(x, -height / 2).rectangle(width, height);
      t.teleport(left, -height - CAPTION / 2).use(label, caption, { size: 8.5, align: 'left', width, height: CAPTION });
      left += width + GAP;
    }
  }
  return { height: height + CAPTION + GAP, draw: drawAll };
}

/** Its letters are as small as they must be to fit in `room`. */
function notesBlock(notes: Note[], room: number): Block {
  for (let size = TEXT_SIZE; ; size *= 0.9) {
    const blocks = notes.flatMap(({ kind, heading, items }) => {
      const texts = items.map(({ text, verdict }) => (verdict ? `${verdict}  ·  ${text}` : text));
      const lines = texts.flatMap((text) => text.split('\n')).flatMap((line) => wrap(line, size));
      return [
        textBlock([heading], size * 1.1, 1, COLORS[kind] ?? 'ink'),
        kind === 'cells' ? columnsBlock(lines, size) : textBlock(lines, size, size),
      ];
    });
    if (stack(blocks).height <= room) return stack(blocks);
  }
}

function columnsBlock(lines: string[], size: number): Block {
  const half = Math.ceil(lines.length / 2);
  const [first, second] = [lines.slice(0, half), lines.slice(half)].map((part) => textBlock(part, size, size));
  return { height: first.height, draw: (t) => t.use(first.draw).local({ x: WIDTH / 2 }, second.draw) };
}

/** With a color, it is a heading. */
function textBlock(lines: string[], size: number, below: number, color?: Color): Block {
  const [text, style] = [lines.join('\n'), { size, bold: color !== undefined }];
  const { height } = measureText(text, style);
  const write = (t: Turtle) =>
    t
      .penColor(color ?? 'ink')
      .teleport(LEFT, -height)
      .write(text, style);
  return { height: height + below, draw: write };
}

function stack(blocks: Block[]): Block {
  const heightOf = (some: Block[]) => some.reduce((sum, { height }) => sum + height, 0);
  function drawAll(t: Turtle): void {
    for (const [i, block] of blocks.entries()) t.local({ y: -heightOf(blocks.slice(0, i)) }, block.draw);
  }
  return { height: heightOf(blocks), draw: drawAll };
}

/** Breaks between words, and inside one that is wider than the page, as a long path may be. */
function wrap(paragraph: string, size: number): string[] {
  const fits = (text: string) => measureText(text, { size }).width <= WIDTH;
  if (fits(paragraph)) return [paragraph];
  const lines = [''];
  for (const piece of paragraph.split(/(?<= )/).flatMap((word) => (fits(`   ${word}`) ? [word] : [...word]))) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(`   ${piece}`);
  }
  return lines;
}
