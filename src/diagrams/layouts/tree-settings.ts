import { isFork, type Part } from '../../numbers/arithmetic/part.ts';
import type { Changes, Group } from '../../turtle/animation.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { AT_ONCE, animateAll, DIMMED, fadeIn, groupAt, type Spot } from '../motion.ts';
import * as pieces from '../pieces.ts';
import { type Goal, type Tile, tilesOf } from '../working.ts';
import type { Cues } from './heading.ts';
import type { NodeBox } from './place-tree.ts';
import { question } from './question.ts';
import { reachOf } from './typeset.ts';

const GAP = 18;

type Box = Figure['box'];
type PlaceOf = (part: Part) => NodeBox;

/** Where a tree's tiles come from, and the box that holds both that and the tree. */
interface Setting {
  box: Box;
  draw(t: Turtle): Cues;
}

/** The tiles come down from their numbers in the expression. */
export function underQuestion(root: Part, placeOf: PlaceOf, tree: Box): Setting {
  const heading = question(root);
  const middle = { x: (tree.left + tree.right) / 2, y: tree.top - heading.below };
  const half = Math.max(heading.width, tree.right - tree.left) / 2;
  const draw = (t: Turtle): Cues => {
    const { begin } = heading.drawAt(t, middle);
    const comeDown = (leaf: Part): [Group, Changes] => {
      const [{ left, right }, { x, y, ...size }] = [reachOf(heading.line, leaf), placeOf(leaf)];
      const start = { x: middle.x + (left + right) / 2, y: middle.y };
      const tile = groupAt(t, start, () => pieces.tile(t, leaf.value, size));
      t.animate(tile, { opacity: 0 }, AT_ONCE);
      return [tile, { x, y, opacity: 1 }];
    };
    return {
      begin(fork, spotlight) {
        begin(fork, spotlight);
        animateAll(t, fork.sides.filter((side) => !isFork(side)).map(comeDown), 0.55);
      },
    };
  };
  return { box: { ...tree, left: middle.x - half, right: middle.x + half, top: middle.y + heading.top }, draw };
}

/** The tiles start in a rack on the root's row, which they have left by the time that the answer needs it. */
export function besideRack(root: Part, placeOf: PlaceOf, tree: Box, { puzzle, unused, distance }: Goal): Setting {
  const size = pieces.tileSize(puzzle.tiles);
  const half = placeOf(root).width / 2;
  const verdict = pieces.verdictSize(distance);
  const targetLeft = half + verdict.width + 2 * GAP;
  const right = targetLeft + pieces.targetWidth(puzzle.target);
  const left = Math.min(
    tree.left,
    targetLeft - GAP - pieces.rackWidth(puzzle.tiles.length, size),
    unused.length > 0 ? -half - 2 * GAP - pieces.rackWidth(unused.length, size) : 0,
  );
  const inRack = (index: number): Spot => ({ x: left + pieces.rackX(index, size), y: 0 });
  const box = {
    left,
    right: Math.max(right, tree.right),
    bottom: Math.min(-verdict.height / 2, tree.bottom),
    top: Math.max(pieces.TARGET_TOP, tree.top),
  };

  const draw = (t: Turtle): Cues => {
    t.teleport((targetLeft + right) / 2, 0).use(pieces.targetPlate, puzzle.target);
    const tileAt = (index: number): Group => groupAt(t, inRack(index), () => pieces.tile(t, puzzle.tiles[index], size));
    const tiles = [...puzzle.tiles.keys()].map(tileAt);
    const leaveRack = (leaf: Tile): [Group, Changes] => {
      // A fresh copy is on top of all that it passes.
      t.animate(tiles[leaf.index], { opacity: 0 }, AT_ONCE);
      const { x, y } = placeOf(leaf);
      return [tileAt(leaf.index), { x, y }];
    };
    const standBy = (index: number, i: number): [Group, Changes] => [tiles[index], { x: inRack(i).x, opacity: DIMMED }];
    if (!isFork(root)) animateAll(t, [leaveRack(root as Tile), ...unused.map(standBy)], 0);
    return {
      begin(fork) {
        animateAll(t, tilesOf(fork).map(leaveRack), 0.55);
        if (fork === root) animateAll(t, unused.map(standBy), 0.3);
      },
      finish: (seconds) => fadeIn(t, { x: (half + targetLeft) / 2, y: 0 }, () => pieces.verdict(t, distance), seconds),
    };
  };
  return { box, draw };
}
