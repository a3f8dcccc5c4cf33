import { type Fork, isFork, type Part, signOf } from '../numbers/arithmetic/part.ts';
import type { Changes, Group } from '../turtle/animation.ts';
import type { Turtle } from '../turtle/turtle.ts';
import type { Figure } from './figure.ts';
import { type Box, boxAround, join } from './figure.ts';
import { question, type StepHooks } from './heading.ts';
import { AT_ONCE, animateAll, DIMMED, fadeIn, groupAt, playSteps, type Reveal, type Spot } from './motion.ts';
import * as pieces from './pieces.ts';
import { boxOf } from './typeset.ts';
import { type Goal, type Tile, tilesOf, type Worked } from './working.ts';

const SIGN_RADIUS = 19;
const STEM = 6;
const BEND = 14;

/** The numbers are tiles, and each step joins its sides into a result below them. */
export function tree(worked: Worked): Figure {
  const { root, goal, unjoined = [] } = worked;
  const tile = goal && pieces.tileSize(goal.puzzle.tiles);
  const places = placeTree(root, tile);
  // Each stands to the left of the rest, a row up, where it is clear of the rack.
  for (const fork of [...unjoined].reverse()) {
    const own = placeTree(fork, tile);
    const [x, y] = [boxOfTree(places).left - NEIGHBOR_GAP - boxOfTree(own).right, ROW_GAP + pieces.TILE_HEIGHT];
    for (const [part, place] of own) places.set(part, { ...place, x: place.x + x, y: place.y + y });
  }
  const placeOf = (part: Part): NodeBox => places.get(part) as NodeBox;
  const box = boxOfTree(places);
  const source = goal ? besideRack(root, placeOf, box, goal) : underQuestion(root, placeOf, box);

  const program = (t: Turtle): void => {
    const { begin, finish } = source.draw(t);
    const play = (fork: Fork, reveal: Reveal): void => {
      begin(fork, reveal);
      const place = placeOf(fork);
      const joint = { x: place.x, y: place.y + place.height / 2 + STEM + SIGN_RADIUS };
      for (const side of fork.sides) t.local({}, () => branch(t, placeOf(side), joint));
      reveal(place, (isCurrent) => node(t, fork, joint.y - place.y, isCurrent));
    };
    playSteps(t, worked, play, finish);
  };
  return { box: source.box, program };
}

/** The turtle walks down from a side, round a bend and along to the sign. A lone side is straight above it. */
function branch(t: Turtle, from: NodeBox, joint: Spot): void {
  const start = from.y - from.height / 2;
  const across = Math.abs(joint.x - from.x) - SIGN_RADIUS;
  t.penColor('muted')
    .penSize(pieces.LINE)
    .teleport(from.x, start - pieces.LINE / 2)
    .setHeading(270);
  if (from.x === joint.x) {
    t.speed(0.5).setY(joint.y + SIGN_RADIUS + pieces.LINE / 2);
    return;
  }
  // A long branch is walked faster, so that each takes about as long.
  t.speed(Math.min(4, 0.5 + across / 250));
  t.forward(start - pieces.LINE / 2 - joint.y - BEND)
    .circle(from.x < joint.x ? BEND : -BEND, 90)
    .forward(across - BEND);
}

function node(t: Turtle, { op, value }: Fork, signY: number, isCurrent: boolean): void {
  const color = isCurrent ? 'accent' : 'ink';
  t.use(pieces.result, value, isCurrent).penColor(color).penSize(pieces.LINE);
  t.teleport(0, signY - SIGN_RADIUS - STEM).setY(signY - SIGN_RADIUS);
  t.teleport(0, signY)
    .dot(2 * SIGN_RADIUS)
    .dot(2 * (SIGN_RADIUS - pieces.LINE), 'paper');
  t.use(pieces.sign, signOf(op), pieces.NUMERAL);
}

type NodeBox = Spot & pieces.Size;

const boxOfTree = (places: Map<Part, NodeBox>): Box =>
  [...places.values()].map(({ x, y, width, height }) => boxAround(x, y, width, height)).reduce(join);

/** Between two rows there is room for the branches and their sign. */
const ROW_GAP = 54;
const NEIGHBOR_GAP = 36;
const SHORTEST_BRANCH = 68;

/** How far a subtree reaches on each of its rows, from its root's middle. */
type Contour = { left: number; right: number }[];

/** Places the root at (0, 0) and each pair of sides on the row above their step, as close together as they fit. */
function placeTree(root: Part, tile?: pieces.Size): Map<Part, NodeBox> {
  const sizeOf = (part: Part): pieces.Size => (tile && 'index' in part ? tile : pieces.resultSize(part.value));
  const reaches = new Map<Part, number>();
  const rowHeights: number[] = [];

  const contourOf = (part: Part, row: number): Contour => {
    const { width, height } = sizeOf(part);
    rowHeights[row] = Math.max(rowHeights[row] ?? 0, height);
    const own = { left: -width / 2, right: width / 2 };
    if (!isFork(part)) return [own];
    const [left, right] = part.sides.map((side) => contourOf(side, row + 1));
    if (!right) return [own, ...left];
    const needs = left.slice(0, right.length).map((span, i) => (span.right - right[i].left + NEIGHBOR_GAP) / 2);
    const reach = Math.ceil(Math.max(SHORTEST_BRANCH, ...needs));
    reaches.set(part, reach);
    const above = Array.from({ length: Math.max(left.length, right.length) }, (_, i) => ({
      left: left[i] ? left[i].left - reach : right[i].left + reach,
      right: right[i] ? right[i].right + reach : left[i].right - reach,
    }));
    return [own, ...above];
  };
  contourOf(root, 0);

  const places = new Map<Part, NodeBox>();
  const place = (part: Part, row: number, x: number, y: number): void => {
    places.set(part, { x, y, ...sizeOf(part) });
    if (!isFork(part)) return;
    const reach = reaches.get(part) ?? 0;
    const above = y + ROW_GAP + (rowHeights[row] + rowHeights[row + 1]) / 2;
    for (const [i, side] of part.sides.entries()) place(side, row + 1, i === 0 ? x - reach : x + reach, above);
  };
  place(root, 0, 0, 0);
  return places;
}

const GAP = 18;

type PlaceOf = (part: Part) => NodeBox;

/** Where a tree's tiles come from, and the box that holds both that and the tree. */
interface TileSource {
  box: Box;
  draw(t: Turtle): StepHooks;
}

/** The tiles come down from their numbers in the expression. */
function underQuestion(root: Part, placeOf: PlaceOf, tree: Box): TileSource {
  const heading = question(root);
  const middle = { x: (tree.left + tree.right) / 2, y: tree.top - heading.below };
  const half = Math.max(heading.width, tree.right - tree.left) / 2;
  const draw = (t: Turtle): StepHooks => {
    const { begin } = heading.drawAt(t, middle);
    const comeDown = (leaf: Part): [Group, Changes] => {
      const [{ left, right }, { x, y, ...size }] = [boxOf(heading.line, leaf), placeOf(leaf)];
      const start = { x: middle.x + (left + right) / 2, y: middle.y };
      const tile = groupAt(t, start, () => pieces.tile(t, leaf.value, size));
      t.animate(tile, { opacity: 0 }, AT_ONCE);
      return [tile, { x, y, opacity: 1 }];
    };
    return {
      begin(fork, reveal) {
        begin(fork, reveal);
        animateAll(t, fork.sides.filter((side) => !isFork(side)).map(comeDown), 0.55);
      },
    };
  };
  return { box: { ...tree, left: middle.x - half, right: middle.x + half, top: middle.y + heading.top }, draw };
}

/** The tiles start in a rack on the root's row, which they have left by the time that the answer needs it. */
function besideRack(root: Part, placeOf: PlaceOf, tree: Box, { puzzle, unused, distance }: Goal): TileSource {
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

  const draw = (t: Turtle): StepHooks => {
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
        // A slip may have a number that comes from neither the rack nor a branch.
        for (const side of fork.sides.filter((side) => !isFork(side) && !('index' in side))) {
          fadeIn(t, placeOf(side), () => pieces.result(t, side.value, false));
        }
        if (fork === root) animateAll(t, unused.map(standBy), 0.3);
      },
      finish: (seconds) => fadeIn(t, { x: (half + targetLeft) / 2, y: 0 }, () => pieces.verdict(t, distance), seconds),
    };
  };
  return { box, draw };
}
