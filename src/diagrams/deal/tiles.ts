import type { Puzzle } from '../../numbers/puzzle.ts';
import type { Group } from '../../turtle/animation.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { AT_ONCE, fadeIn, groupAt, type Spot } from '../motion.ts';
import { widthOf, words } from '../numeral.ts';
import { outline, slab } from '../pieces.ts';
import { placePool } from './place-pool.ts';
import { back, inTurn, turnOver } from './turning.ts';

const TILE = { width: 104, height: 104 };
const PITCH = 114;
const POOL_SCALE = 0.52;
const TOP = 268;

const TARGET_Y = 160;
const DIGIT = 124;
const REEL = { width: 82, height: 132 };

/** The pool lies where the target will be, so that the still picture has no empty table in it. */
export function tileDeal({ tiles, target }: Puzzle): Figure {
  const { picked, rest } = placePool(tiles, target);
  const inRack = (index: number): Spot => ({ x: (index - (tiles.length - 1) / 2) * PITCH, y: 0 });
  const half = Math.max(inRack(tiles.length - 1).x + TILE.width / 2, ...[...picked, ...rest].map(({ x }) => x + 28));

  const program = (t: Turtle): void => {
    const slots = tiles.map((_, index) => groupAt(t, inRack(index), () => outline(t, TILE, 'muted', 14)));
    const pool = groupAt(t, { x: 0, y: 0 }, () => {
      for (const spot of rest) t.local({ ...spot, scale: POOL_SCALE }, () => back(t, TILE));
    });
    const backs = picked.map((spot) => groupAt(t, spot, () => back(t, TILE)));
    for (const group of backs) t.animate(group, { scale: POOL_SCALE }, AT_ONCE);

    inTurn(t.wait(0.25), backs, 0.55, (group, index) => {
      t.animate(group, { ...inRack(index), scale: 1 }, { seconds: 0.45 });
      t.animate(slots[index], { opacity: 0 }, AT_ONCE);
    });
    t.marker('Tiles picked').wait(0.05);
    t.together(
      () => t.animate(pool, { opacity: 0 }, { seconds: 0.5 }),
      () =>
        inTurn(t, backs, 0.5, (group, index) => turnOver(t, group, inRack(index), () => face(t, tiles[index]), 0.3)),
    );
    t.marker('Tiles turned over').wait(0.05);
    t.local({ y: TARGET_Y }, () => spin(t, [...String(target)].map(Number)));
    t.marker('Target set');
  };
  return { box: { left: -half, right: half, bottom: -TILE.height / 2, top: TOP }, program };
}

function face(t: Turtle, value: number): void {
  const size = Math.min(64, (64 * (TILE.width - 14)) / widthOf(value, 64));
  t.use(slab, TILE, 'ink', 14).penColor('paper').use(words, value, size);
}

/** Each digit is on a reel behind a window, and they settle from left to right. */
function spin(t: Turtle, digits: number[]): void {
  const plate = { width: digits.length * REEL.width + 48, height: REEL.height + 12 };
  fadeIn(
    t,
    { x: 0, y: 0 },
    () => {
      t.use(slab, plate, 'accent', 16).penColor('muted');
      t.teleport(0, plate.height / 2 + 22).use(words, 'TARGET', 26);
    },
    0.15,
  );
  const reels = digits.map((digit, i) => () => {
    const share = (i + 1) / digits.length;
    const window = { x: (i - (digits.length - 1) / 2) * REEL.width, clip: [REEL.width, REEL.height] as const };
    t.local(window, () => reel(t, digit, 4 + Math.round(5 * share), 0.5 + 0.7 * share));
  });
  t.together(...reels);
}

function reel(t: Turtle, digit: number, passing: number, seconds: number): void {
  const origin = { x: 0, y: 0 };
  const last = groupAt(t.penColor('paper'), origin, () => words(t, digit, DIGIT));
  const others = groupAt(t, origin, () => {
    for (let i = 1; i <= passing; i++) t.teleport(0, -i * REEL.height).use(words, (digit + 10 - i) % 10, DIGIT);
  });
  const roll = (group: Group) => () =>
    t
      .animate(group, { y: (passing + 1) * REEL.height }, AT_ONCE)
      .animate(group, { y: 0 }, { seconds, ease: [0.25, 0.5, 0.4, 1] });
  // The other digits end out of sight, and need be no part of the still picture.
  t.together(roll(last), roll(others)).animate(others, { opacity: 0 }, AT_ONCE);
}
