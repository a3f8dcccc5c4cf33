import { boxAround } from '../drawing/box.ts';
import { IDENTITY, invert, type Matrix, multiply, placement } from '../drawing/matrix.ts';
import { countSegments, rectanglePath } from '../drawing/path.ts';
import { AT_REST, type Clip, type GroupNode, groupMatrix } from '../drawing/scene.ts';
import { checkOptions } from '../error.ts';
import * as check from './arguments.ts';
import { outlinesOf } from './clip.ts';
import type { Surface } from './fill.ts';
import type { Walker } from './walker.ts';

/** `Shape` is a turtle program. */
export interface FrameOf<Shape> {
  x?: number;
  y?: number;
  /** Where its east points. */
  heading?: number;
  /** Scales the pen too. */
  scale?: number;
  /** Flips the frame's own x. */
  mirror?: boolean;
  /** Shows only this width and height around the frame's origin, or only what this function would fill. */
  clip?: readonly [width: number, height: number] | Shape;
  /** Hides what this function would fill. */
  cutout?: Shape;
}

/** Runs a clip's program with this walker. */
type Sketch = (sketcher: Walker, program: unknown) => void;

// Frames are worked into the coordinates as they are recorded. Only a clip or an animation needs a group.

export function enterShape(outer: Walker): Walker {
  return outer.within(placement(outer.x, outer.y, outer.heading), outer.ink.within());
}

export function enterFrame(outer: Walker, frame: FrameOf<unknown>, sketch: Sketch): Walker {
  checkOptions('local', frame, ['x', 'y', 'heading', 'scale', 'mirror', 'clip', 'cutout']);
  const { x = 0, y = 0, heading = 0, scale = 1, mirror = false, clip, cutout } = frame;
  const size = check.number('local', scale, 'scale');
  const matrix = placement(
    ...check.point('local', x, y),
    check.number('local', heading, 'heading'),
    check.flag('local', mirror, 'mirror') ? -size : size,
    size,
  );
  const traced = (what: string, program: unknown) => outlinesOf(what, outer, (sketcher) => sketch(sketcher, program));
  const clips: Clip[] = [];
  if (typeof clip === 'function') clips.push({ paths: traced('clip', clip) });
  else if (clip !== undefined) {
    const sides = check.pair('local', clip, 'clip', 'a function or [width, height]');
    const [width, height] = sides.map((side) => check.length('local', side, 'clip'));
    clips.push({ paths: [rectanglePath(boxAround(0, 0, width, height))] });
  }
  if (cutout !== undefined) {
    if (typeof cutout !== 'function')
      throw check.badArgument("local()'s cutout is a function, as in cutout: (t) => t.circle(20).");
    clips.push({ paths: traced('cutout', cutout), hides: true });
  }
  if (clips.length === 0) return outer.within(matrix, outer.ink.within());

  outer.ink.recorder.nest(outer.ink.surface.depth + clips.length);
  return clips.reduce((walker, clip, i) => {
    const inner = i === 0 ? matrix : IDENTITY;
    const node = { matrix: multiply(walker.frame, inner), pose: { ...AT_REST }, clip };
    const [, surface] = addGroup(walker, node, invert(multiply(walker.world, inner)));
    return walker.within(inner, walker.ink.within(surface), IDENTITY);
  }, outer);
}

/** The walker goes on in the same coordinates, into a group whose origin is where it stands. */
export function enterGroup(outer: Walker): [Walker, GroupNode] {
  const { x, y, ink, dashed, saved } = outer;
  const [frame, fromWorld] = [placement(-x, -y), invert(outer.world)];
  const group = { matrix: outer.frame, pose: { ...AT_REST, x: x + 0, y: y + 0 } };
  const [node, surface] = addGroup(outer, group, fromWorld && multiply(frame, fromWorld));
  const inner = outer.within(IDENTITY, ink.through(surface, groupMatrix(node)), frame).standAs(outer);
  return [Object.assign(inner, { dashed, saved }), node];
}

function addGroup(
  { ink }: Walker,
  group: Pick<GroupNode, 'matrix' | 'pose' | 'clip'>,
  fromWorld?: Matrix,
): [GroupNode, Surface] {
  const node: GroupNode = { kind: 'group', ...group, children: [] };
  const depth = ink.surface.depth + 1;
  ink.recorder.nest(depth);
  ink.recorder.spend(1 + countSegments(group.clip?.paths.flat() ?? []));
  ink.add(node);
  return [node, { nodes: node.children, fromWorld, depth }];
}
