import { pathBounds } from '../drawing/bounds.ts';
import { type Box, boxAround, isEmpty, overlap } from '../drawing/box.ts';
import { IDENTITY, invert, type Matrix, multiply, placement } from '../drawing/matrix.ts';
import { flattenParts, partsOf } from '../drawing/parts.ts';
import { arc, countSegments, flatten, MOVE, type Path, rectanglePath, transformPath } from '../drawing/path.ts';
import { AT_REST, type Clip, type GroupNode, groupMatrix } from '../drawing/scene.ts';
import { checkOptions, TurtleboardError } from '../error.ts';
import * as check from './arguments.ts';
import { badArgument } from './arguments.ts';
import type { Surface } from './fill.ts';
import { Ink } from './ink.ts';
import { Recorder } from './recorder.ts';
import { Walker } from './walker.ts';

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
  /** Shows only this [width, height] around the frame's origin, or only what this function would fill. */
  clip?: readonly number[] | Shape;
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

/** Each is compared with all the others. */
const MOST_SHAPES = 5000;

/** What a program would fill. `run` is given a walker on a sheet of its own, where nothing is seen and no time passes. */
function outlinesOf(what: string, outer: Walker, run: (sketcher: Walker) => void): Path[] {
  const sketch = Object.assign(new Recorder(), { random: outer.ink.recorder.random });
  const ink = new Ink(sketch, sketch.addTrack(), { nodes: sketch.nodes, fromWorld: undefined, depth: 0 });
  ink.beginFill();
  run(new Walker({ ...outer.pen, isDown: false, speed: 0 }, ink.within()));
  ink.endFill(outer.pen.fillColor, { at: 0 });

  const paths = flattenParts(partsOf(sketch.nodes, sketch)).flatMap(({ mark: { node, path }, matrix, window }) => {
    const [a, b, c, d] = matrix;
    if (window || node?.kind === 'text' || Math.abs(Math.hypot(a, b) - Math.hypot(c, d)) > 1e-9) {
      throw badArgument(`local()'s ${what} is made of outlines and dots. It cannot write, place, clip or squeeze.`);
    }
    if (node?.kind === 'stroke') return [];
    const thirds = node?.kind === 'dot' && [0, 120, 240].flatMap((from) => arc(node.x, node.y, node.radius, from, 120));
    return [transformPath(thirds ? [MOVE, ...thirds.slice(-2), ...thirds] : path, matrix)].filter(hasArea);
  });
  if (paths.length > MOST_SHAPES)
    throw new TurtleboardError('too-large', `local()'s ${what} has at most 5,000 shapes.`);
  if (paths.length > 0) return mergeDisjoint(paths);
  throw badArgument(`local()'s ${what} encloses nothing. Walk round a shape, as in ${what}: (t) => t.circle(20).`);
}

function hasArea(path: Path): boolean {
  const [points] = flatten(path);
  const [x, y] = points[0];
  return points.some(
    ([x2, y2], i) => i > 0 && Math.abs((points[i - 1][0] - x) * (y2 - y) - (points[i - 1][1] - y) * (x2 - x)) > 1e-9,
  );
}

/** Shapes that do not overlap can share a path, and a clip of one path is much quicker than one of several. */
function mergeDisjoint(paths: Path[]): Path[] {
  const batches: { paths: Path[]; boxes: Box[] }[] = [];
  for (const path of paths) {
    const box = pathBounds(path);
    const batch = batches.find(({ boxes }) => boxes.every((other) => isEmpty(overlap(box, other))));
    batch?.paths.push(path);
    batch?.boxes.push(box);
    if (!batch) batches.push({ paths: [path], boxes: [box] });
  }
  return batches.map(({ paths }) => paths.flat());
}
