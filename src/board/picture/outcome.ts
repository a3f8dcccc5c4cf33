import type { Drawing } from '../../drawing/scene.ts';
import type { Group } from '../../turtle/animation.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import type { Program, Turtle } from '../../turtle/turtle.ts';
import { measureText } from '../../turtle/writing.ts';
import { type Game, resolveGame, winningCells } from '../rules.ts';
import { BOARD, SQUARE } from '../theme.ts';
import { centerOf } from './grid.ts';
import { legendPlace, PORTRAIT } from './legend.ts';
import type { Cue, Turn } from './play.ts';

/** Gold is for a win and silver for a tie, in every palette. `ink` is read on `face`. */
const GOLD = { ink: '#33200a', edge: '#7a4b00', face: '#ffc928', shine: '#fff0a8' };
const SILVER = { ink: '#1f2733', edge: '#4b5563', face: '#c3cad4', shine: '#f1f4f8' };

type Metal = typeof GOLD;

/** A win is shown at the winning move, and a tie after the last. */
export function outcomeCues(game: Game, turns: Turn[], names: string[], hasLegend: boolean): Cue[] {
  if (turns.length === 0) return [];
  const { winner, winningMove } = game;
  const starred = !hasLegend ? [] : winner === null ? [0, 1, 2, 3] : [winner - 1];
  if (winner === null || winningMove === null) {
    const { ends } = turns[turns.length - 1];
    const words = { headline: 'A tie', note: 'no token was on top in four columns' };
    return [
      [ends, (t) => fadeIn(t, () => banner(t, SILVER, words, hasLegend))],
      ...starred.map((index): Cue => [ends, (t) => award(t, index, 26, SILVER)]),
    ];
  }

  const [{ rests }, later] = turns.slice(winningMove - 1);
  const then = resolveGame(game.moves.slice(0, winningMove));
  const frame = draw(winningCell, { width: SQUARE + 4, height: SQUARE + 4 });
  const headline = `${names[winner - 1]} wins at move ${winningMove}`;
  function announce(t: Turtle): void {
    const first = fadeIn(t, () => banner(t, GOLD, { headline, note: 'on top in four columns' }, hasLegend));
    if (!later) return;
    t.wait(later.rests - rests - FADE).remove(first);
    t.use(skyline, then).use(banner, GOLD, { headline, note: 'tokens above the dashed line came later' }, hasLegend);
  }
  return [
    ...winningCells(game).map((cell, i): Cue => [rests + 0.14 * i, (t) => popIn(t, centerOf(cell), frame)]),
    ...starred.map((index): Cue => [rests + 0.3, (t) => award(t, index, 38, GOLD)]),
    [rests, announce],
  ];
}

const FADE = 0.3;

function fadeIn(t: Turtle, program: Program): Group {
  const group = t.group(() => t.use(program));
  t.animate(group, { opacity: 0 }, { seconds: 0 }).animate(group, { opacity: 1 }, { seconds: FADE });
  return group;
}

function popIn(t: Turtle, { x, y }: { x: number; y: number }, drawing: Drawing): void {
  const group = t.teleport(x, y).group(() => t.place(drawing));
  t.animate(group, { scale: 1.35 }, { seconds: 0 }).animate(group, { scale: 1 }, { seconds: 0.25, ease: 'ease-out' });
}

/** A star spins onto the corner of a token in the legend. */
function award(t: Turtle, index: number, radius: number, metal: Metal): void {
  const { x, y } = legendPlace(index);
  const group = t.teleport(x + PORTRAIT / 2 + 4, y + PORTRAIT / 2 + 8).group(() => t.use(star, radius, metal));
  t.animate(group, { scale: 0, heading: -70 }, { seconds: 0 });
  t.animate(group, { scale: 1, heading: 0 }, { seconds: 0.5, ease: [0.3, 1.5, 0.6, 1] });
}

/** The top of the columns, as they stood when the game was won. */
function skyline(t: Turtle, { columns }: Game): void {
  const side = draw(dashedSide, { width: 2 * SQUARE + 10, height: 10 });
  let height = columns[0].length;
  t.teleport(-BOARD.width / 2, height * SQUARE - BOARD.height / 2).penUp();
  const step = (heading: number) => t.setHeading(heading).place(side).forward(SQUARE);
  for (const { length } of columns) {
    for (; height < length; height++) step(90);
    for (; height > length; height--) step(270);
    step(0);
  }
}

/** One side of a cell. It is placed again and again, which keeps an SVG small. */
function dashedSide(t: Turtle): void {
  t.penSize(9).penColor(GOLD.ink).forward(SQUARE);
  t.penSize(5)
    .penColor('white')
    .penDash(9, 11)
    .teleport(5.5, 0)
    .forward(SQUARE - 11);
}

function winningCell(t: Turtle): void {
  t.penColor(GOLD.ink)
    .penSize(11)
    .rectangle(SQUARE - 9, SQUARE - 9, 6);
  t.penColor(GOLD.face)
    .penSize(5.5)
    .rectangle(SQUARE - 9, SQUARE - 9, 6);
  t.teleport(SQUARE / 2 - 14, 14 - SQUARE / 2).use(star, 15, GOLD);
}

function star(t: Turtle, radius: number, metal: Metal): void {
  t.color(metal.edge, metal.face)
    .penSize(1 + radius / 16)
    .fill(() => t.star(5, radius, radius / 2));
  t.penUp()
    .fillColor(metal.shine)
    .fill(() => t.star(5, radius / 2, radius / 4));
}

interface Words {
  headline: string;
  note: string;
}

const ROOM = BOARD.width - 40;

/** A plate above the board, which tokens fall behind. A board with no legend has room for two lines of larger words. */
function banner(t: Turtle, metal: Metal, words: Words, hasLegend: boolean): void {
  const height = hasLegend ? 38 : 80;
  t.local({ y: BOARD.height / 2 + 8 + height / 2 }, () => {
    t.penSize(2).color(metal.edge, metal.face);
    t.fill(() => t.rectangle(BOARD.width + 4, height, 10));
    t.penColor(metal.ink).use(hasLegend ? oneLine : twoLines, words);
  });
}

function oneLine(t: Turtle, { headline, note }: Words): void {
  const [bold, plain, gap] = [{ size: 25, bold: true }, { size: 19 }, 18];
  const noteWidth = measureText(note, plain).width;
  const width = Math.min(measureText(headline, bold).width, ROOM - noteWidth - gap);
  const left = -(width + gap + noteWidth) / 2;
  t.teleport(left, 0).use(label, headline, { ...bold, align: 'left', width });
  t.teleport(left + width + gap, -2).use(label, note, { ...plain, align: 'left' });
}

function twoLines(t: Turtle, { headline, note }: Words): void {
  t.teleport(0, 16).use(label, headline, { size: 38, bold: true, width: ROOM });
  t.teleport(0, -20).use(label, note, { size: 28, width: ROOM });
}
