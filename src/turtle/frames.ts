import { IDENTITY, multiply, placement } from '../drawing/matrix.ts';
import { AT_REST, type GroupNode } from '../drawing/scene.ts';
import { checkOptions, TurtleboardError } from '../error.ts';
import * as check from './arguments.ts';
import { Ink, type OpenFill } from './ink.ts';
import type { Walker } from './walker.ts';

/**
 * A frame for `local`, set in the enclosing one.
 *
 * @example
 * t.local({ x: 20, y: 10, heading: 30, scale: 0.5, mirror: true, clip: [100, 100] }, fish);
 */
export interface Frame {
  x?: number;
  y?: number;
  /** Where its east points. */
  heading?: number;
  /** Scales the pen too. */
  scale?: number;
  /** Flips the frame's own x. */
  mirror?: boolean;
  /** Shows only this width and height, around the frame's origin. */
  clip?: readonly [width: number, height: number];
}

// Frames are worked into the coordinates as they are recorded. Only a clip or an animation needs a group.

export function enterFrame(outer: Walker, frame: Frame): Walker {
  checkOptions('local', frame, ['x', 'y', 'heading', 'scale', 'mirror', 'clip']);
  const { x = 0, y = 0, heading = 0, scale = 1, mirror = false, clip } = frame;
  const size = check.number('local', scale, 'scale');
  const matrix = placement(
    ...check.point('local', x, y),
    check.number('local', heading, 'heading'),
    check.flag('local', mirror, 'mirror') ? -size : size,
    size,
  );
  const { recorder, nodes, fill, depth } = outer.ink;
  if (clip === undefined) return outer.within(matrix, new Ink(recorder, nodes, fill, depth));
  const [width, height] = check.pair('local', clip, 'clip', '[width, height]');
  const shown: GroupNode['clip'] = [check.length('local', width, 'clip'), check.length('local', height, 'clip')];
  const { children } = addGroup(outer, { matrix: multiply(outer.frame, matrix), pose: { ...AT_REST }, clip: shown });
  return outer.within(matrix, new Ink(recorder, children, fill, depth + 1), IDENTITY);
}

/** The walker goes on in the same coordinates, into a group whose origin is where it stands. */
export function enterGroup(outer: Walker): [Walker, GroupNode] {
  const { x, y, heading, ink } = outer;
  const node = addGroup(outer, { matrix: outer.frame, pose: { ...AT_REST, x: x + 0, y: y + 0 } });
  const inner = outer.within(
    IDENTITY,
    new Ink(ink.recorder, node.children, ink.fill, ink.depth + 1),
    placement(-x, -y),
  );
  return [Object.assign(inner, { x, y, heading }), node];
}

function addGroup({ ink }: Walker, group: Pick<GroupNode, 'matrix' | 'pose' | 'clip'>): GroupNode {
  const node: GroupNode = { kind: 'group', ...group, children: [] };
  ink.recorder.nest(ink.depth + 1);
  ink.recorder.spend(1);
  ink.nodes.push(node);
  return node;
}

/** A mistake about a fill. It is found late, so its stack is made to lead to where that fill began. */
export function fillError(fill: OpenFill, message: string): TurtleboardError {
  const error = new TurtleboardError('fill-left-open', message);
  const frames = fill.origin?.stack?.replace(/^Error\n/, '');
  return frames ? Object.assign(error, { stack: `${error.name}: ${message}\n${frames}` }) : error;
}

export function fillLeftOpen(fill: OpenFill, call: string): TurtleboardError {
  const advice = 'Add endFill() after the shape, or wrap the shape in fill(() => …).';
  return fillError(fill, `A beginFill() in ${call}() was never followed by endFill(), so it fills nothing. ${advice}`);
}
