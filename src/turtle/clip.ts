import { pathBounds } from '../drawing/bounds.ts';
import { type Box, isEmpty, overlap } from '../drawing/box.ts';
import { marksIn } from '../drawing/marks.ts';
import { partsOf } from '../drawing/parts.ts';
import { arc, flatten, MOVE, type Path, transformPath } from '../drawing/path.ts';
import { TurtleboardError } from '../error.ts';
import { badArgument } from './arguments.ts';
import { Ink } from './ink.ts';
import { Recorder } from './recorder.ts';
import { Walker } from './walker.ts';

/** Each is compared with all the others. */
const MOST_SHAPES = 5000;

/** What a program would fill. `run` is given a walker on a sheet of its own, where nothing is seen and no time passes. */
export function outlinesOf(what: string, outer: Walker, run: (sketcher: Walker) => void): Path[] {
  const sketch = Object.assign(new Recorder(), { random: outer.ink.recorder.random });
  const ink = new Ink(sketch, sketch.addTrack(), { nodes: sketch.nodes, fromWorld: undefined, depth: 0 });
  ink.beginFill();
  run(new Walker({ ...outer.pen, isDown: false, speed: 0 }, ink.within()));
  ink.endFill(outer.pen.fillColor, { at: 0 });

  const paths = marksIn(partsOf(sketch.nodes, sketch)).flatMap(({ mark: { node, path }, matrix, window }) => {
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
  if (paths.length > 0) return gathered(paths);
  throw badArgument(`local()'s ${what} encloses nothing. Walk round a shape, as in ${what}: (t) => t.circle(20).`);
}

function hasArea(path: Path): boolean {
  const [points] = flatten(path);
  const [x, y] = points[0];
  return points.some(
    ([x2, y2], i) => i > 0 && Math.abs((points[i - 1][0] - x) * (y2 - y) - (points[i - 1][1] - y) * (x2 - x)) > 1e-9,
  );
}

/** Shapes that lie apart can share a path, and a clip of one path is much quicker than one of several. */
function gathered(paths: Path[]): Path[] {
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
