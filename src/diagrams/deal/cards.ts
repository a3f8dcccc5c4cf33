import type { Puzzle } from '../../numbers/puzzle.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { groupAt, type Spot } from '../motion.ts';
import { widthOf, words } from '../numeral.ts';
import { outline, slab } from '../pieces.ts';
import { back, inTurn, turnOver } from './turning.ts';

const CARD = { width: 132, height: 184 };
const PITCH = 146;
const HEADING = { size: 60, y: 140 };

/** The cards spread out from one pile and turn over, under the number to make. */
export function cardDeal({ tiles, target }: Puzzle): Figure {
  const onTable = (index: number): Spot => ({ x: (index - (tiles.length - 1) / 2) * PITCH, y: 0 });
  const [lead, whole] = ['Make', `Make ${target}`].map((text) => widthOf(text, HEADING.size));
  const half = Math.max(onTable(tiles.length - 1).x + CARD.width / 2, whole / 2);

  const program = (t: Turtle): void => {
    t.penColor('ink').teleport((lead - whole) / 2, HEADING.y);
    t.use(words, 'Make', HEADING.size);
    t.penColor('accent').teleport((whole - widthOf(target, HEADING.size)) / 2, HEADING.y);
    t.use(words, target, HEADING.size);
    const backs = tiles.map((_, index) => groupAt(t, { x: 5 * (index - (tiles.length - 1) / 2), y: 0 }, cardBack));
    inTurn(t.wait(0.4), backs, 0.6, (group, index) => t.animate(group, onTable(index), { seconds: 0.55 }));
    t.marker('Cards dealt').wait(0.2);
    inTurn(t, backs, 1.2, (group, index) => turnOver(t, group, onTable(index), () => face(t, tiles[index]), 0.5));
    t.marker('Cards turned over');
  };
  return { box: { left: -half, right: half, bottom: -CARD.height / 2, top: HEADING.y + 26 }, program };
}

/** The rim tells one card from the next in the pile. */
function cardBack(t: Turtle): void {
  t.use(slab, { width: CARD.width + 4, height: CARD.height + 4 }, 'paper', 16).use(back, CARD);
}

function face(t: Turtle, value: number): void {
  const size = Math.min(92, (92 * (CARD.width - 24)) / widthOf(value, 92));
  t.use(outline, CARD, 'ink', 14).penColor('ink').use(words, value, size);
  for (const corner of [-1, 1]) t.local({ x: corner * (CARD.width / 2 - 22), y: corner * (26 - CARD.height / 2) }, pip);
}

function pip(t: Turtle): void {
  t.penUp().fillColor('accent').teleport(0, 13);
  t.fill(() => t.goto(9, 0).goto(0, -13).goto(-9, 0));
}
