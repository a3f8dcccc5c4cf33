import { boxAround, join } from '../../drawing/box.ts';
import { SIGNS } from '../../numbers/expression.ts';
import type { Changes, Group } from '../../turtle/animation.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { AT_ONCE, animateAll, DIMMED, fadeIn, groupAt, playSteps, type Spot } from '../motion.ts';
import { words } from '../numeral.ts';
import * as pieces from '../pieces.ts';
import { type Fork, type Part, tilesOf, type Worked } from '../working.ts';
import { type Place, placeTree } from './place-tree.ts';

const SIGN_RADIUS = 18;
const BEND = 14;
const GAP = 18;

/** The tiles start in a rack on the root's row, which they have left by the time that the answer needs it. */
export function tree(worked: Worked): Figure {
  const { puzzle, root, unused, distance } = worked;
  const size = pieces.tileSize(puzzle.tiles);
  const places = placeTree(root, size);
  const placeOf = (part: Part): Place => places.get(part) as Place;
  const half = placeOf(root).width / 2;
  const verdict = pieces.verdictSize(distance);
  const targetLeft = half + verdict.width + 2 * GAP;
  const right = targetLeft + pieces.targetWidth(puzzle.target);
  const left = Math.min(
    ...[...places.values()].map(({ x, width }) => x - width / 2),
    targetLeft - GAP - pieces.rackWidth(puzzle.tiles.length, size),
    unused.length > 0 ? -half - 2 * GAP - pieces.rackWidth(unused.length, size) : 0,
  );
  const inRack = (index: number): Spot => ({ x: left + pieces.rackX(index, size), y: 0 });
  const box = [...places.values()]
    .map(({ x, y, width, height }) => boxAround(x, y, width, height))
    .reduce(join, { left, right, bottom: -verdict.height / 2, top: pieces.TARGET_TOP });

  const program = (t: Turtle): void => {
    t.teleport((targetLeft + right) / 2, 0).use(pieces.targetPlate, puzzle.target);
    const tiles = puzzle.tiles.map((value, index) => groupAt(t, inRack(index), () => pieces.tile(t, value, size)));
    if ('index' in root) t.animate(tiles[root.index], { x: 0 }, AT_ONCE);
    playSteps(
      t,
      worked,
      (fork, spotlight) => {
        const moves = tilesOf(fork).map((leaf): [Group, Changes] => {
          const { x, y } = placeOf(leaf);
          return [tiles[leaf.index], { x, y }];
        });
        animateAll(t, moves, 0.55);
        if (fork === root) {
          const standingBy = unused.map((index, i): [Group, Changes] => [
            tiles[index],
            { x: inRack(i).x, opacity: DIMMED },
          ]);
          animateAll(t, standingBy, 0.3);
        }
        const place = placeOf(fork);
        const sign = { x: place.x, y: place.y + place.height / 2 + SIGN_RADIUS + 3 };
        for (const side of fork.sides) t.local({}, () => branch(t, placeOf(side), sign));
        spotlight.show(place, (inHand) => node(t, fork, sign.y - place.y, inHand));
      },
      (seconds) => {
        if ('index' in root) {
          for (const [i, index] of unused.entries())
            t.animate(tiles[index], { x: inRack(i).x, opacity: DIMMED }, AT_ONCE);
        }
        fadeIn(t, { x: (half + targetLeft) / 2, y: 0 }, () => pieces.verdict(t, distance), seconds);
      },
    );
  };
  return { box, program };
}

/** The turtle walks down from a side, round a bend and along to the sign. */
function branch(t: Turtle, from: Place, sign: Spot): void {
  const start = from.y - from.height / 2 - pieces.LINE / 2;
  const across = Math.abs(sign.x - from.x) - SIGN_RADIUS - pieces.LINE / 2;
  t.penColor('muted').penSize(pieces.LINE).teleport(from.x, start).setHeading(270);
  // A long branch is walked faster, so that each takes about as long.
  t.speed(Math.min(4, 0.5 + across / 250));
  t.forward(start - sign.y - BEND)
    .circle(from.x < sign.x ? BEND : -BEND, 90)
    .forward(across - BEND);
}

function node(t: Turtle, { step }: Fork, signY: number, inHand: boolean): void {
  const color = inHand ? 'accent' : 'ink';
  t.use(pieces.result, step.value, inHand).teleport(0, signY);
  t.dot(2 * SIGN_RADIUS + 2, color).dot(2 * (SIGN_RADIUS - pieces.LINE) + 2, 'paper');
  // The font's signs are centered on its small letters, below the middle of the line.
  t.penColor(color)
    .teleport(0, signY + 1.5)
    .use(words, SIGNS[step.op], 36);
}
