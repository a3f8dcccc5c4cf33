import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { type Game, winningCells } from '../rules.ts';
import { SQUARE } from '../theme.ts';
import { BOARD_HEIGHT, BOARD_WIDTH, centerOf } from './grid.ts';
import { legendPlace, PORTRAIT } from './legend.ts';

const GOLD = { edge: '#7a4b00', face: '#ffc928', shine: '#fff0a8' };
const SILVER = { edge: '#4b5563', face: '#c3cad4', shine: '#f1f4f8' };

/** The line above the board, the cells that won and the stars, appearing together. */
export function outcome(t: Turtle, game: Game, line: string): void {
  const starred = game.winner === null ? [0, 1, 2, 3] : [game.winner - 1];
  const marks = t.group(() => {
    t.teleport(0, BOARD_HEIGHT / 2 + 27)
      .penColor('ink')
      .use(label, line, { size: 24, bold: true, width: BOARD_WIDTH });
    for (const cell of winningCells(game)) t.local(centerOf(cell), winningCell);
  });
  const stars = starred.map((index) => {
    const { x, y } = legendPlace(index);
    t.teleport(x + PORTRAIT / 2 + 4, y + PORTRAIT / 2 + 8);
    return t.group(() => (game.winner === null ? t.use(star, 26, SILVER) : t.use(star, 38, GOLD)));
  });
  t.animate(marks, { opacity: 0 }, { seconds: 0 });
  for (const group of stars) t.animate(group, { scale: 0, heading: -70 }, { seconds: 0 });
  t.together(
    () => t.animate(marks, { opacity: 1 }, { seconds: 0.3 }),
    ...stars.map(
      (group) => () => t.animate(group, { scale: 1, heading: 0 }, { seconds: 0.5, ease: [0.3, 1.5, 0.6, 1] }),
    ),
  );
}

function winningCell(t: Turtle): void {
  t.penColor('#33200a')
    .penSize(11)
    .rectangle(SQUARE - 9, SQUARE - 9, 6);
  t.penColor(GOLD.face)
    .penSize(5.5)
    .rectangle(SQUARE - 9, SQUARE - 9, 6);
  t.teleport(SQUARE / 2 - 14, 14 - SQUARE / 2).use(star, 15, GOLD);
}

function star(t: Turtle, radius: number, metal: typeof GOLD): void {
  t.color(metal.edge, metal.face)
    .penSize(1 + radius / 16)
    .fill(() => t.star(5, radius, radius / 2));
  t.penUp()
    .fillColor(metal.shine)
    .fill(() => t.star(5, radius / 2, radius / 4));
}
