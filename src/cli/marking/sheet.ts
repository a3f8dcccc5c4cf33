import { drawGame } from '../../board/picture/draw-game.ts';
import { randomGame } from '../../board/random-game.ts';
import { SQUARE } from '../../board/theme.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { type Drawing, MOST_SEGMENTS } from '../../drawing/scene.ts';
import { truncate } from '../../text/printing.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { measureText } from '../../turtle/writing.ts';
import type { Submission } from './check-file.ts';
import { LEFT, linesOf, PAGE, RIGHT, ROOM, TOP, WIDTH } from './paper.ts';
import { isOk, problemInWords, totalInWords, verdictInWords } from './summary.ts';

const [HEADING, PICTURES, GAP] = [28, 120, 10];
const [TOKEN, TOKEN_SPACING] = [82, 90];
const BOARD: [number, number] = [704, 604];
const [TEXT_SIZE, LONGEST_PROBLEM] = [8.5, 600];
/** With the game and the tokens beside it, a row holds up to 47 copies of one token. */
const MOST_FOR_A_TOKEN = MOST_SEGMENTS / 50;

interface Row {
  submission: Submission;
  game?: Drawing;
  problems: { text: string; size: number };
  height: number;
  segments: number;
}

/** The pages of a marking sheet: a row for each file, with its tokens, the game of `seed` and its problems. */
export function drawMarking(submissions: Submission[], seed: string): Drawing[] {
  const pages: Row[][] = [[]];
  for (const row of submissions.map((submission) => rowOf(submission, seed))) {
    const page = pages[pages.length - 1];
    const sum = (key: 'height' | 'segments') => page.reduce((total, each) => total + each[key], row[key]);
    if (page.length > 0 && (sum('height') > ROOM || sum('segments') > MOST_SEGMENTS / 2)) pages.push([row]);
    else page.push(row);
  }
  const description = `${totalInWords(submissions)}. Each plays the game of seed ${seed}.`;
  return pages.map((rows, index) =>
    draw(
      (t) => {
        t.penColor('ink').teleport(LEFT, 376).use(label, 'Themes', { size: 18, bold: true, align: 'left' });
        t.penColor('muted').teleport(RIGHT, 374).use(label, description, { size: 10, align: 'right', width: 420 });
        t.teleport(0, -397).use(label, `Page ${index + 1} of ${pages.length}`, { size: 8 });
        let y = TOP;
        for (const row of rows) {
          t.local({ y }, () => drawRow(t, row));
          y -= row.height;
        }
      },
      { ...PAGE, title: 'Themes', description },
    ),
  );
}

function rowOf(submission: Submission, seed: string): Row {
  const drawings = submission.tokens.slice(0, 4).map(({ drawing }) => drawing);
  const sizes = drawings.map((drawing) => (drawing ? sceneOf(drawing, 'check-theme').segments : 0));
  const tokens = drawings.map((drawing, i) => ({ name: submission.tokens[i].name ?? `Token ${i + 1}`, drawing }));
  // A token that is missing, or too large to draw many times over, plays as its number.
  const players = [0, 1, 2, 3].map((i) => {
    const { name = `Token ${i + 1}`, drawing } = tokens[i] ?? {};
    return drawing && sizes[i] <= MOST_FOR_A_TOKEN
      ? { name, drawing }
      : { name, draw: (t: Turtle) => standIn(t, i + 1) };
  });
  const game = drawings.some(Boolean)
    ? drawGame(randomGame(seed), { theme: { title: 'Game', tokens: players } })
    : undefined;
  const above = HEADING + (game ? PICTURES + GAP / 2 : 0);
  const problems = fitProblems(submission, ROOM - above - GAP);
  const height = above + (problems.text ? measureText(problems.text, { size: problems.size }).height : 0) + GAP;
  const segments = sizes.reduce((sum, size) => sum + size, game ? sceneOf(game, 'check-theme').segments : 0);
  return { submission, game, problems, height, segments };
}

function fitProblems({ problems }: Submission, room: number): Row['problems'] {
  const paragraphs = problems.flatMap((problem) =>
    `• ${problemInWords({ ...problem, message: truncate(problem.message, LONGEST_PROBLEM) })}`.split(/\n+/),
  );
  for (let size = TEXT_SIZE; ; size *= 0.9) {
    const text = paragraphs.flatMap((paragraph) => linesOf(paragraph.replace(/\p{Cc}/gu, ' '), size)).join('\n');
    if (measureText(text, { size }).height <= room) return { text, size };
  }
}

/** Downward from its top edge. */
function drawRow(t: Turtle, { submission, game, problems, height }: Row): void {
  t.penColor('muted').penSize(0.5).teleport(LEFT, 0).goto(RIGHT, 0);
  const name = { size: 12, bold: true, align: 'left', width: WIDTH - 130, height: HEADING - 4 } as const;
  t.penColor('ink')
    .teleport(LEFT, -HEADING / 2)
    .use(label, submission.file, name);
  t.penColor(isOk(submission) ? 'sea green' : 'crimson').teleport(RIGHT, -HEADING / 2);
  t.use(label, verdictInWords(submission), { size: 11, bold: true, align: 'right', width: 125 });
  if (game) t.local({ y: -HEADING }, () => drawPictures(t, submission, game));
  t.penColor('ink')
    .teleport(LEFT, GAP - height)
    .write(problems.text, { size: problems.size });
}

function drawPictures(t: Turtle, { title = '', tokens }: Submission, game: Drawing): void {
  t.penColor('muted')
    .teleport(LEFT, -5)
    .use(label, title, { size: 10, align: 'left', width: 4 * TOKEN, height: 14 });
  let spare = MOST_SEGMENTS - sceneOf(game, 'check-theme').segments - MOST_FOR_A_TOKEN * 2;
  for (let i = 0; i < 4; i++) {
    const { name, drawing } = tokens[i] ?? {};
    const size = drawing ? sceneOf(drawing, 'check-theme').segments : Infinity;
    const isShown = drawing && size <= spare;
    if (isShown) spare -= size;
    const x = LEFT + TOKEN / 2 + i * TOKEN_SPACING;
    t.local({ x, y: -16 - TOKEN / 2, scale: TOKEN / SQUARE }, () => {
      if (isShown) t.place(drawing);
      else t.use(standIn, i + 1);
      t.penColor('muted').penSize(0.5).rectangle(SQUARE, SQUARE);
    });
    t.penColor('ink')
      .teleport(x, -27 - TOKEN)
      .use(label, name ?? '', { size: 9, width: TOKEN, height: 20 });
  }
  const scale = PICTURES / BOARD[1];
  t.local({ x: RIGHT - (scale * BOARD[0]) / 2, y: -PICTURES / 2, scale, clip: BOARD }, () => t.place(game));
}

function standIn(t: Turtle, number: number): void {
  t.penUp()
    .fillColor('#8884')
    .fill(() => t.rectangle(SQUARE, SQUARE));
  t.penColor('muted').use(label, number, { size: 48, bold: true });
}
