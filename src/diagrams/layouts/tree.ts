import { SIGNS } from '../../numbers/expression.ts';
import type { Changes, Group } from '../../turtle/animation.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { AT_ONCE, animateAll, DIMMED, fadeIn, groupAt, playSteps, type Spot } from '../motion.ts';
import { sign } from '../numeral.ts';
import * as pieces from '../pieces.ts';
import { type Fork, type Leaf, type Part, tilesOf, type Worked } from '../working.ts';
import { type NodeBox, placeTree } from './place-tree.ts';

const SIGN_RADIUS = 19;
const STEM = 6;
const BEND = 14;
const GAP = 18;

/** The tiles start in a rack on the root's row, which they have left by the time that the answer needs it. */
export function tree(worked: Worked): Figure {
  const { puzzle, root, unused, distance } = worked;
  const size = pieces.tileSize(puzzle.tiles);
  const places = placeTree(root, size);
  const placeOf = (part: Part): NodeBox => places.get(part) as NodeBox;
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
  const box = {
    left,
    right: Math.max(right, ...[...places.values()].map(({ x, width }) => x + width / 2)),
    bottom: Math.min(-verdict.height / 2, ...[...places.values()].map(({ y, height }) => y - height / 2)),
    top: Math.max(pieces.TARGET_TOP, ...[...places.values()].map(({ y, height }) => y + height / 2)),
  };

  const program = (t: Turtle): void => {
    t.teleport((targetLeft + right) / 2, 0).use(pieces.targetPlate, puzzle.target);
    const tileAt = (index: number): Group => groupAt(t, inRack(index), () => pieces.tile(t, puzzle.tiles[index], size));
    const tiles = [...puzzle.tiles.keys()].map(tileAt);
    const leaveRack = (leaf: Leaf): [Group, Changes] => {
      // A fresh copy is on top of all that it passes.
      t.animate(tiles[leaf.index], { opacity: 0 }, AT_ONCE);
      const { x, y } = placeOf(leaf);
      return [tileAt(leaf.index), { x, y }];
    };
    const standBy = (index: number, i: number): [Group, Changes] => [tiles[index], { x: inRack(i).x, opacity: DIMMED }];
    if ('index' in root) animateAll(t, [leaveRack(root), ...unused.map(standBy)], 0);
    playSteps(
      t,
      worked,
      (fork, spotlight) => {
        animateAll(t, tilesOf(fork).map(leaveRack), 0.55);
        if (fork === root) animateAll(t, unused.map(standBy), 0.3);
        const place = placeOf(fork);
        const joint = { x: place.x, y: place.y + place.height / 2 + STEM + SIGN_RADIUS };
        for (const side of fork.sides) t.local({}, () => branch(t, placeOf(side), joint));
        spotlight.show(place, (inHand) => node(t, fork, joint.y - place.y, inHand));
      },
      (seconds) => fadeIn(t, { x: (half + targetLeft) / 2, y: 0 }, () => pieces.verdict(t, distance), seconds),
    );
  };
  return { box, program };
}

/** The turtle walks down from a side, round a bend and along to the sign. */
function branch(t: Turtle, from: NodeBox, joint: Spot): void {
  const start = from.y - from.height / 2;
  const across = Math.abs(joint.x - from.x) - SIGN_RADIUS;
  t.penColor('muted')
    .penSize(pieces.LINE)
    .teleport(from.x, start - pieces.LINE / 2)
    .setHeading(270);
  // A long branch is walked faster, so that each takes about as long.
  t.speed(Math.min(4, 0.5 + across / 250));
  t.forward(start - pieces.LINE / 2 - joint.y - BEND)
    .circle(from.x < joint.x ? BEND : -BEND, 90)
    .forward(across - BEND);
}

function node(t: Turtle, { step }: Fork, signY: number, inHand: boolean): void {
  const color = inHand ? 'accent' : 'ink';
  t.use(pieces.result, step.value, inHand).penColor(color).penSize(pieces.LINE);
  t.teleport(0, signY - SIGN_RADIUS - STEM).setY(signY - SIGN_RADIUS);
  t.teleport(0, signY)
    .dot(2 * SIGN_RADIUS)
    .dot(2 * (SIGN_RADIUS - pieces.LINE), 'paper');
  t.use(sign, SIGNS[step.op], pieces.NUMERAL);
}
