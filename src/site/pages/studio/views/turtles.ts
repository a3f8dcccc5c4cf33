import { apply, IDENTITY, type Matrix, multiply, type Point } from '../../../../drawing/matrix.ts';
import { isLayer, type Part, partsOf } from '../../../../drawing/parts.ts';
import {
  type GroupNode,
  groupMatrix,
  INSTANT,
  type Leaf,
  type Pose,
  type Scene,
  tracksOf,
} from '../../../../drawing/scene.ts';
import { lastBegun, spriteOn } from '../../../../drawing/sprite.ts';
import { callAt } from '../../../../editor/trace.ts';

/** Where a turtle is, and when it last began to walk. */
type Stance = Pick<Pose, 'x' | 'y' | 'heading'> & { since: number };

/** The dots and placed drawings of the calls that run from `start` to `end`. */
interface Visit {
  start: number;
  end: number;
  spots: Point[];
}

const HOME: Stance = { x: 0, y: 0, heading: 0, since: 0 };

/**
 * Gives where each turtle is at a time; a clone is there from its first walk. Unlike a player's, they stay in sight
 * between walks, and go to each dot.
 */
export function turtlesOf(scene: Scene): (time: number) => Stance[] {
  let visits: Visit[] | undefined;
  const walkersAt = (time: number) =>
    scene.trails.map((trail, i): Stance | undefined => {
      // A walk that begins just then belongs to the next step.
      const leg = lastBegun(trail, time - INSTANT);
      if (!leg) return i === 0 ? HOME : undefined;
      const { x, y, heading } = spriteOn(leg, time).pose;
      return { x, y, heading, since: leg.start };
    });

  return (time) => {
    visits ??= visitsIn(scene);
    const stances = walkersAt(time);
    const visit = lastBegun(visits, time - INSTANT);
    if (visit) {
      // A dot does not say whose it is, so it goes to the turtle that was nearest.
      const free = walkersAt(visit.end);
      for (const [x, y] of visit.spots.slice(0, free.length)) {
        const distances = free.map((stance) => (stance ? Math.hypot(stance.x - x, stance.y - y) : Infinity));
        const nearest = distances.indexOf(Math.min(...distances));
        const stance = free[nearest] && stances[nearest];
        if (stance && stance.since < visit.end - INSTANT) stances[nearest] = { ...stance, x, y };
        free[nearest] = undefined;
      }
    }
    return stances.filter((stance) => stance !== undefined);
  };
}

function visitsIn(scene: Scene): Visit[] {
  const visits = new Map<number, Visit>();
  for (const [{ at, line }, spot] of spotsIn(partsOf(scene.nodes, scene, true), scene, IDENTITY)) {
    const call = callAt(scene, at, line);
    // The dots of a dotted line are no calls of their own.
    if (!call || call.line !== line || call.end > at + INSTANT) continue;
    const visit = visits.get(call.end) ?? { ...call, spots: [] };
    visit.spots.push(spot);
    visits.set(call.end, visit);
  }
  return [...visits.values()].sort((a, b) => a.start - b.start);
}

/** Each dot and placed drawing, and where the turtle stood for it. */
function* spotsIn(parts: Part[], scene: Scene, matrix: Matrix): Generator<[Leaf, Point]> {
  for (const part of parts) {
    const { node } = part;
    if (node?.kind === 'dot') yield [node, apply(matrix, node.x, node.y)];
    else if (node?.kind === 'placed') {
      const { x, y } = scene.symbols[node.symbol];
      yield [node, apply(multiply(matrix, node.matrix), x, y)];
    } else if (node?.kind === 'group' && isLayer(part)) {
      yield* spotsIn(part.inside(), scene, multiply(matrix, matrixAsDrawn(node)));
    }
  }
}

/** Before any animation moved it. */
function matrixAsDrawn(group: GroupNode): Matrix {
  const starts = tracksOf(group).map(([key, [{ from }]]) => [key, from]);
  return groupMatrix({ ...group, pose: { ...group.pose, ...Object.fromEntries(starts) } });
}
