import type { Drawing } from '../drawing/scene.ts';
import type { Puzzle } from '../numbers/puzzle.ts';
import { draw } from '../turtle/draw.ts';
import { label } from '../turtle/label.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { measureText } from '../turtle/writing.ts';
import type { Size } from './pieces.ts';
import { checkLength, PAPERS, RULE, recipeOf, type Sheet, titleOf } from './sheet.ts';
import { puzzleInWords } from './working.ts';

const [MARGIN, HEADER, FOOTER, GAP] = [36, 82, 20, 10];
const [COLUMNS, ANSWER_ROWS] = [2, 25];

/** A page holds the puzzles at these places in the sheet, or their answers. */
interface Page {
  kind: 'puzzles' | 'answers';
  places: number[];
}

export function pageCount(sheet: Sheet): number {
  return pagesOf(sheet).length;
}

/** Every page of a worksheet, in black and white, with a point for each of the turtle's steps. */
export function drawWorksheet(sheet: Sheet): Drawing[] {
  return pagesOf(sheet).map((_, index) => drawWorksheetPage(sheet, index));
}

export function drawWorksheetPage(sheet: Sheet, index: number): Drawing {
  checkLength('title', sheet.title ?? '');
  checkLength('seed', String(sheet.seed));
  const pages = pagesOf(sheet);
  const { kind, places } = pages[index];
  const paper = PAPERS[sheet.paper ?? 'a4'];
  const width = paper.width - 2 * MARGIN;
  const room = { width, height: paper.height - 2 * MARGIN - HEADER - FOOTER };
  const [left, top] = [-width / 2, paper.height / 2 - MARGIN];
  const program = (t: Turtle): void => {
    t.local({ x: left, y: top }, () => header(t, titleOf(sheet), kind, width));
    t.local({ x: left, y: top - HEADER }, () => (kind === 'puzzles' ? cards : answerList)(t, sheet, places, room));
    const recipe = `${recipeOf(sheet)} · ${paper.name}`;
    t.teleport(left, 4 - top).use(label, recipe, { size: 8.5, align: 'left', width: width - 80, height: 22 });
    t.teleport(-left, 4 - top).use(label, `Page ${index + 1} of ${pages.length}`, { size: 8.5, align: 'right' });
  };
  const description = places.map((place) => inWords(sheet, kind, place)).join(' ');
  return draw(program, {
    width: paper.width,
    height: paper.height,
    background: 'white',
    title: titleOf(sheet),
    description,
  });
}

/** The same on either paper, so a page number means the same in every classroom. */
function rowsOf({ lines }: Sheet): number {
  return lines ? 3 : 6;
}

function pagesOf(sheet: Sheet): Page[] {
  const places = [...sheet.puzzles.keys()];
  const split = (kind: Page['kind'], size: number): Page[] =>
    places.filter((place) => place % size === 0).map((first) => ({ kind, places: places.slice(first, first + size) }));
  const answerPages = sheet.answers?.place === 'page' ? split('answers', COLUMNS * ANSWER_ROWS) : [];
  return [...split('puzzles', COLUMNS * rowsOf(sheet)), ...answerPages];
}

function answerUnder({ answers }: Sheet, place: number): string | undefined {
  return answers?.place === 'under' ? answers.workings[place] : undefined;
}

function inWords(sheet: Sheet, kind: Page['kind'], place: number): string {
  if (kind === 'answers') return `Answer ${place + 1}: ${sheet.answers?.workings[place]}.`;
  const answer = answerUnder(sheet, place);
  return `Puzzle ${place + 1}: ${puzzleInWords(sheet.puzzles[place])}${answer ? ` Answer: ${answer}.` : ''}`;
}

function header(t: Turtle, title: string, kind: Page['kind'], width: number): void {
  t.teleport(0, -12).use(label, title, { size: 22, bold: true, align: 'left', width, height: 30 });
  const note = kind === 'puzzles' ? RULE : 'Each is a shortest way. Any other that keeps to the rules is right too.';
  t.teleport(0, -68).use(label, note, { size: 10.5, align: 'left', width });
  if (kind === 'answers') {
    t.teleport(0, -45).use(label, 'Answers', { size: 15, bold: true, align: 'left' });
    return;
  }
  t.penSize(0.5);
  t.teleport(0, -52)
    .write('Name', { size: 11 })
    .teleport(34, -50)
    .setX(width - 175);
  t.teleport(width - 160, -52).write('Date', { size: 11 });
  t.teleport(width - 131, -50).setX(width);
}

function cards(t: Turtle, sheet: Sheet, places: number[], room: Size): void {
  const [across, down] = [(room.width + GAP) / COLUMNS, (room.height + GAP) / rowsOf(sheet)];
  const shape = { width: across - GAP, height: down - GAP, lines: sheet.lines ?? false };
  for (const [i, place] of places.entries()) {
    t.teleport((i % COLUMNS) * across, -Math.floor(i / COLUMNS) * down);
    t.use(card, { ...shape, number: place + 1, puzzle: sheet.puzzles[place], answer: answerUnder(sheet, place) });
  }
}

function answerList(t: Turtle, { answers }: Sheet, places: number[], room: Size): void {
  const [across, down] = [room.width / COLUMNS, room.height / ANSWER_ROWS];
  for (const [i, place] of places.entries()) {
    const [x, y] = [Math.floor(i / ANSWER_ROWS) * across + 24, -((i % ANSWER_ROWS) + 0.5) * down];
    t.teleport(x, y).use(label, `${place + 1}.`, { size: 11, bold: true, align: 'right' });
    t.teleport(x + 8, y).use(label, answers?.workings[place] ?? '', { size: 11, align: 'left', width: across - 40 });
  }
}

interface Card {
  number: number;
  puzzle: Puzzle;
  width: number;
  height: number;
  lines: boolean;
  answer?: string;
}

const [PADDING, TILE_GAP, TILE_HEIGHT] = [11, 5, 30];
const ANSWER_HEIGHT = 14;
/** Six tiles take five steps at most. */
const WORKING_LINES = 5;

/** A puzzle in its frame, whose top left corner is the origin. */
function card(t: Turtle, { number, puzzle, width, height, lines, answer }: Card): void {
  const inner = width - 2 * PADDING;
  const spare = lines ? 0 : (height - 84 - (answer ? ANSWER_HEIGHT / 2 : 0)) / 3;
  const [headingY, tilesY] = [-20 - spare, -(answer ? 52 : 55) - 2 * spare];
  t.penSize(0.8).teleport(width / 2, -height / 2);
  t.rectangle(width, height, 8);
  t.teleport(PADDING, headingY).use(label, `${number}.`, { size: 12, bold: true, align: 'left' });
  t.local({ x: width / 2, y: headingY }, () => target(t, puzzle.target));
  t.local({ x: PADDING, y: tilesY }, () => tiles(t, puzzle.tiles, inner));
  if (answer) t.teleport(width / 2, 13 - height).use(label, `Answer: ${answer}`, { size: 9.5, width: inner });
  if (!lines) return;
  const top = tilesY - TILE_HEIGHT / 2;
  const spacing = (height + top - PADDING - (answer ? ANSWER_HEIGHT : 3)) / WORKING_LINES;
  t.penSize(0.3);
  for (let line = 1; line <= WORKING_LINES; line++) t.teleport(PADDING, top - line * spacing).forward(inner);
}

function target(t: Turtle, value: number): void {
  const [word, numeral] = [{ size: 11 }, { size: 20, bold: true }];
  const start = -(measureText('Make', word).width + 6 + measureText(value, numeral).width) / 2;
  t.teleport(start, -3).use(label, 'Make', { ...word, align: 'left' });
  t.teleport(-start, 0).use(label, value, { ...numeral, align: 'right' });
}

function tiles(t: Turtle, values: readonly number[], width: number): void {
  const spacing = (width + TILE_GAP) / values.length;
  const tileWidth = spacing - TILE_GAP;
  t.penSize(1.1);
  for (const [i, value] of values.entries()) {
    t.teleport(i * spacing + tileWidth / 2, 0).rectangle(tileWidth, TILE_HEIGHT, 4);
    t.use(label, value, { size: 15, bold: true });
  }
}
