// The rows as a PDF on A4: a sheet of themes, or a page for each program.
import { drawGame } from '../../board/picture/draw-game.ts';
import { randomGame } from '../../board/random-game.ts';
import { SQUARE } from '../../board/theme.ts';
import { PAPERS } from '../../diagrams/sheet.ts';
import type { Color } from '../../drawing/color.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { type Drawing, MOST_SEGMENTS } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { openPDF, toPDF } from '../../render/files/pdf.ts';
import { truncate } from '../../text/printing.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { measureText } from '../../turtle/writing.ts';
import { isOk, messagesOf, problemInWords, type Row, totalInWords, verdictInWords } from '../row.ts';
import type { Report, Writer } from './writer.ts';

const PAGE = { width: PAPERS.a4.width, height: PAPERS.a4.height, background: 'paper' };
const [WIDTH, TOP, ROOM] = [523, 356, 740];
const [LEFT, RIGHT] = [-WIDTH / 2, WIDTH / 2];

// A theme's row.
const [HEADING, PICTURES, GAP] = [28, 120, 10];
const [TOKEN, TOKEN_SPACING] = [82, 90];
const BOARD: [number, number] = [704, 604];
const [TEXT_SIZE, LONGEST_PROBLEM] = [8.5, 600];
/** With the game and the tokens beside it, a row holds up to 47 copies of one token. */
const MOST_FOR_A_TOKEN = MOST_SEGMENTS / 50;

// A program's page.
const [NOTE_SIZE, NOTE_HEADING, NOTE_GAP] = [9.5, 16, 16];
const [MOST_LINES, LARGEST_SCALE] = [14, 1.5];

/** A theme's row, measured for the sheet. */
interface Strip {
  row: Row;
  game?: Drawing;
  problems: { text: string; size: number };
  height: number;
  segments: number;
}

export async function pdfWriter(report: Report): Promise<Writer> {
  if (report.kind !== 'theme') return programPages(report);
  const rows: Row[] = [];
  return { add: (row) => void rows.push(row), finish: () => writeThemeSheet(rows, report.seed ?? '') };
}

/** A marking sheet: a row for each file, with its tokens, the game of `seed` and its problems. */
function writeThemeSheet(rows: Row[], seed: string): Promise<Uint8Array> {
  const pages: Strip[][] = [[]];
  for (const strip of rows.map((row) => stripOf(row, seed))) {
    const page = pages[pages.length - 1];
    const sum = (key: 'height' | 'segments') => page.reduce((total, each) => total + each[key], strip[key]);
    if (page.length > 0 && (sum('height') > ROOM || sum('segments') > MOST_SEGMENTS / 2)) pages.push([strip]);
    else page.push(strip);
  }
  const description = `${totalInWords(rows, 'theme')}. Each plays the game of seed ${seed}.`;
  function drawPage(t: Turtle, index: number): void {
    t.penColor('ink').teleport(LEFT, 376).use(label, 'Themes', { size: 18, bold: true, align: 'left' });
    t.penColor('muted').teleport(RIGHT, 374).use(label, description, { size: 10, align: 'right', width: 420 });
    t.teleport(0, -397).use(label, `Page ${index + 1} of ${pages.length}`, { size: 8 });
    let y = TOP;
    for (const strip of pages[index]) {
      t.local({ y }, () => drawStrip(t, strip));
      y -= strip.height;
    }
  }
  const drawings = pages.map((_, index) => draw((t) => drawPage(t, index), { ...PAGE, title: 'Themes', description }));
  return toPDF(drawings);
}

function stripOf(row: Row, seed: string): Strip {
  const drawings = row.theme?.tokens.slice(0, 4).flatMap(({ drawing }) => drawing ?? []) ?? [];
  // A token that is missing, or too large to draw many times over, plays as its number.
  const tokens = [0, 1, 2, 3].map((i) => {
    const { name: given, drawing } = row.theme?.tokens[i] ?? {};
    const name = given || `Token ${i + 1}`;
    if (drawing && drawing.segments <= MOST_FOR_A_TOKEN) return { name, drawing };
    return { name, draw: (t: Turtle) => placeholder(t, i + 1) };
  });
  const game = drawings.length > 0 ? drawGame(randomGame(seed), { theme: { title: 'Game', tokens } }) : undefined;
  const above = HEADING + (game ? PICTURES + GAP / 2 : 0);
  const problems = fitProblems(row, ROOM - above - GAP);
  const height = above + (problems.text ? measureText(problems.text, { size: problems.size }).height : 0) + GAP;
  const segments = drawings.reduce(
    (sum, each) => sum + each.segments,
    game ? sceneOf(game, 'check-theme').segments : 0,
  );
  return { row, game, problems, height, segments };
}

function fitProblems({ problems }: Row, room: number): Strip['problems'] {
  const paragraphs = problems.flatMap((problem) =>
    `• ${problemInWords({ ...problem, message: truncate(problem.message, LONGEST_PROBLEM) })}`.split(/\n+/),
  );
  for (let size = TEXT_SIZE; ; size *= 0.9) {
    const text = paragraphs.flatMap((paragraph) => wrap(paragraph.replace(/\p{Cc}/gu, ' '), size)).join('\n');
    if (measureText(text, { size }).height <= room) return { text, size };
  }
}

/** Downward from its top edge. */
function drawStrip(t: Turtle, { row, game, problems, height }: Strip): void {
  t.penColor('muted').penSize(0.5).teleport(LEFT, 0).goto(RIGHT, 0);
  const name = { size: 12, bold: true, align: 'left', width: WIDTH - 130, height: HEADING - 4 } as const;
  t.penColor('ink')
    .teleport(LEFT, -HEADING / 2)
    .use(label, row.file, name);
  t.penColor(isOk(row) ? 'sea green' : 'crimson').teleport(RIGHT, -HEADING / 2);
  t.use(label, verdictInWords(row), { size: 11, bold: true, align: 'right', width: 125 });
  if (game) t.local({ y: -HEADING }, () => drawPictures(t, row, game));
  t.penColor('ink')
    .teleport(LEFT, GAP - height)
    .write(problems.text, { size: problems.size });
}

function drawPictures(t: Turtle, { theme }: Row, game: Drawing): void {
  t.penColor('muted')
    .teleport(LEFT, -5)
    .use(label, theme?.title ?? '', { size: 10, align: 'left', width: 4 * TOKEN, height: 14 });
  let spare = MOST_SEGMENTS - sceneOf(game, 'check-theme').segments - MOST_FOR_A_TOKEN * 2;
  for (let i = 0; i < 4; i++) {
    const { name = '', drawing } = theme?.tokens[i] ?? {};
    const isShown = drawing && drawing.segments <= spare;
    if (isShown) spare -= drawing.segments;
    const x = LEFT + TOKEN / 2 + i * TOKEN_SPACING;
    t.local({ x, y: -16 - TOKEN / 2, scale: TOKEN / SQUARE }, () => {
      if (isShown) t.place(drawing);
      else t.use(placeholder, i + 1);
      t.penColor('muted').penSize(0.5).rectangle(SQUARE, SQUARE);
    });
    t.penColor('ink')
      .teleport(x, -27 - TOKEN)
      .use(label, name, { size: 9, width: TOKEN, height: 20 });
  }
  const scale = PICTURES / BOARD[1];
  t.local({ x: RIGHT - (scale * BOARD[0]) / 2, y: -PICTURES / 2, scale, clip: BOARD }, () => t.place(game));
}

function placeholder(t: Turtle, number: number): void {
  t.penUp()
    .fillColor('#8884')
    .fill(() => t.rectangle(SQUARE, SQUARE));
  t.penColor('muted').use(label, number, { size: 48, bold: true });
}

/** A page for each program, painted as its row comes. */
async function programPages(report: Report): Promise<Writer> {
  const pdf = await openPDF(report);
  let number = 0;
  function add(row: Row): void {
    const foot = `${report.description}  ·  Page ${++number} of ${report.count}`;
    try {
      pdf.addPage(drawProgramPage(row, row.file, foot));
    } catch (error) {
      // A page is a drawing too, so a picture that is only just within the limits may not fit on one.
      if (!(error instanceof TurtleboardError)) throw error;
      const message = 'Its picture is too large for this page. Draw the file by itself.';
      const problems = [{ severity: 'warning' as const, message }, ...row.problems];
      pdf.addPage(drawProgramPage({ ...row, drawing: undefined, problems }, row.file, foot));
    }
  }
  return { add, finish: pdf.close };
}

/** Its name, its picture, and under that its error, its warnings and what it printed last. */
function drawProgramPage(row: Row, name: string, foot: string): Drawing {
  const { printed = [], drawing } = row;
  const [errors, warnings] = [messagesOf(row, 'error'), messagesOf(row, 'warning')];
  const notes = [
    noteOf('Error', 'crimson', errors.join('\n').split(/\n+/)),
    noteOf(warnings.length > 1 ? 'Warnings' : 'Warning', 'chocolate', warnings),
    noteOf('Last printed lines', 'muted', printed, true),
  ].filter(({ text }) => text);
  const room = notes.reduce((left, { height }) => left - height, ROOM - 2 * NOTE_GAP);
  return draw((t) => {
    t.penColor('ink').teleport(LEFT, 376);
    t.use(label, name, { size: 18, bold: true, align: 'left', width: WIDTH - 120, height: 36 });
    t.penColor(isOk(row) ? (warnings.length > 0 ? 'chocolate' : 'sea green') : 'crimson').teleport(RIGHT, 375);
    t.use(label, verdictInWords(row), { size: 12, bold: true, align: 'right', width: 110 });
    t.penColor('muted').teleport(0, -397).use(label, foot, { size: 8, width: WIDTH });
    t.penSize(0.5).teleport(LEFT, TOP).goto(RIGHT, TOP);
    let y = TOP;
    if (drawing) {
      const { width, height } = drawing;
      const scale = Math.min(LARGEST_SCALE, WIDTH / width, room / height);
      t.local({ y: y - NOTE_GAP - (scale * height) / 2 }, () => {
        t.local({ scale, clip: [width, height] }, () => t.place(drawing));
        t.rectangle(scale * width, scale * height);
      });
      y -= NOTE_GAP + scale * height + NOTE_GAP;
      if (!isOk(row))
        t.teleport(0, y + NOTE_GAP / 3).use(label, 'What it drew before it stopped.', { size: NOTE_SIZE });
    }
    for (const { heading, color, text, height } of notes) {
      t.penColor(color).teleport(LEFT, y - NOTE_GAP - NOTE_HEADING + 3);
      t.write(heading, { size: 11, bold: true });
      y -= height;
      t.penColor('ink').teleport(LEFT, y).write(text, { size: NOTE_SIZE });
    }
  }, PAGE);
}

function noteOf(heading: string, color: Color, paragraphs: string[], keepsEnd = false) {
  const lines = paragraphs.flatMap((text) => wrap(truncate(text.replaceAll('\t', '    '), LONGEST_PROBLEM), NOTE_SIZE));
  const shown = keepsEnd ? lines.slice(-MOST_LINES) : lines.slice(0, MOST_LINES);
  if (!keepsEnd && lines.length > MOST_LINES) shown[MOST_LINES - 1] = '…';
  const text = shown.join('\n');
  return { heading, color, text, height: NOTE_GAP + NOTE_HEADING + measureText(text, { size: NOTE_SIZE }).height };
}

/** Breaks between words, and inside one that is wider than the page, as a long path may be. */
function wrap(paragraph: string, size: number): string[] {
  const fits = (text: string) => measureText(text, { size }).width <= WIDTH;
  const lines = [''];
  for (const piece of paragraph.split(/(?<= )/).flatMap((word) => (fits(`   ${word}`) ? [word] : [...word]))) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(`   ${piece}`);
  }
  return lines;
}
