import { draw } from '../../../../turtle/draw.ts';
import type { Turtle } from '../../../../turtle/turtle.ts';

const OUTLINE = '#1c2b3a';
const ARM = 21;

const CARDS = [
  { sign: plus, color: '#ffc94a', x: -156, y: -8, heading: 12 },
  { sign: minus, color: '#8fe0d8', x: -53, y: 8, heading: 4 },
  { sign: times, color: '#ffa98f', x: 53, y: 8, heading: -4 },
  { sign: dividedBy, color: '#dcb8f2', x: 156, y: -8, heading: -12 },
];

/** The four operations, as a fan of cards. */
export function drawOperations() {
  return draw(
    (t) => {
      for (const { sign, color, ...place } of CARDS) t.local(place, () => t.use(card, color).use(sign));
    },
    { width: 450, height: 190, title: 'Four cards: plus, minus, times and divided by' },
  );
}

function card(t: Turtle, color: string) {
  t.local({ x: 2, y: -6 }, () => t.color('#00000000', '#00000030').fill(() => t.rectangle(104, 144, 15)));
  t.penSize(3).color(OUTLINE, color);
  t.fill(() => t.rectangle(102, 142, 14));
  t.penSize(2).penColor('#ffffffb0').rectangle(86, 126, 8);
}

function minus(t: Turtle) {
  t.penColor(OUTLINE).penSize(11).teleport(-ARM, 0).goto(ARM, 0);
}

function plus(t: Turtle) {
  t.use(minus).left(90).use(minus);
}

function times(t: Turtle) {
  t.left(45).use(plus);
}

function dividedBy(t: Turtle) {
  t.use(minus).penColor(OUTLINE);
  for (const y of [-19, 19]) t.teleport(0, y).dot(14);
}
