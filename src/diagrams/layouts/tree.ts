import { type Fork, type Part, signOf } from '../../numbers/arithmetic/part.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import type { Figure } from '../figure.ts';
import { playSteps, type Spot, type Spotlight } from '../motion.ts';
import { sign } from '../numeral.ts';
import * as pieces from '../pieces.ts';
import type { Worked } from '../working.ts';
import { type NodeBox, placeTree } from './place-tree.ts';
import { besideRack, underQuestion } from './tree-settings.ts';

const SIGN_RADIUS = 19;
const STEM = 6;
const BEND = 14;

/** The numbers are tiles, and each step joins its sides into a result below them. */
export function tree(worked: Worked): Figure {
  const { root, goal } = worked;
  const places = placeTree(root, goal && pieces.tileSize(goal.puzzle.tiles));
  const placeOf = (part: Part): NodeBox => places.get(part) as NodeBox;
  const nodes = [...places.values()];
  const reach = {
    left: Math.min(...nodes.map(({ x, width }) => x - width / 2)),
    right: Math.max(...nodes.map(({ x, width }) => x + width / 2)),
    bottom: Math.min(...nodes.map(({ y, height }) => y - height / 2)),
    top: Math.max(...nodes.map(({ y, height }) => y + height / 2)),
  };
  const setting = goal ? besideRack(root, placeOf, reach, goal) : underQuestion(root, placeOf, reach);

  const program = (t: Turtle): void => {
    const { begin, finish } = setting.draw(t);
    const play = (fork: Fork, spotlight: Spotlight): void => {
      begin(fork, spotlight);
      const place = placeOf(fork);
      const joint = { x: place.x, y: place.y + place.height / 2 + STEM + SIGN_RADIUS };
      for (const side of fork.sides) t.local({}, () => branch(t, placeOf(side), joint));
      spotlight.show(place, (inHand) => node(t, fork, joint.y - place.y, inHand));
    };
    playSteps(t, worked, play, finish);
  };
  return { box: setting.box, program };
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

function node(t: Turtle, { op, value }: Fork, signY: number, inHand: boolean): void {
  const color = inHand ? 'accent' : 'ink';
  t.use(pieces.result, value, inHand).penColor(color).penSize(pieces.LINE);
  t.teleport(0, signY - SIGN_RADIUS - STEM).setY(signY - SIGN_RADIUS);
  t.teleport(0, signY)
    .dot(2 * SIGN_RADIUS)
    .dot(2 * (SIGN_RADIUS - pieces.LINE), 'paper');
  t.use(sign, signOf(op), pieces.NUMERAL);
}
