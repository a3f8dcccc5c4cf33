import { frameAt } from '../../../../drawing/frame.ts';
import { hitsAt } from '../../../../drawing/hit-test.ts';
import { apply, IDENTITY, type Matrix, multiply, type Point } from '../../../../drawing/matrix.ts';
import type { Node, Pose, Scene } from '../../../../drawing/scene.ts';
import { groupMatrix } from '../../../../drawing/scene.ts';
import { spriteAt } from '../../../../drawing/sprite.ts';

/** Seconds after the last call, so that it too is a step with the turtle in sight. */
const LAST_LOOK = 0.2;

/** The scene with a marker at the end of each call. It has no trail, since the sheet draws a turtle of its own. */
export function steppedByCall(scene: Scene): Scene {
  if (!scene.calls?.length) return scene;
  const markers = [...new Set(scene.calls.map(({ end }) => end))].map((time) => ({ name: '', time }));
  return { ...scene, markers, trail: [], duration: scene.duration + LAST_LOOK };
}

/** The call that is under way, or that ends just then. */
export function callAt(scene: Scene, time: number) {
  return time > 0 && time <= scene.duration ? scene.calls?.find(({ end }) => end >= time) : undefined;
}

/** Gives where the turtle is at a time. Unlike a player's, it stays in sight between walks, and goes to each dot. */
export function turtleOf(scene: Scene): (time: number) => Pick<Pose, 'x' | 'y' | 'heading'> {
  let spots: Map<number, Point> | undefined;
  return (time) => {
    spots ??= new Map(spotsOf(scene.nodes, IDENTITY));
    const leg = scene.trail.findLast(({ start }) => start < time);
    const pose = (leg && spriteAt([leg], Math.min(time, leg.end - 1e-9))?.pose) ?? { x: 0, y: 0, heading: 0 };
    const [x, y] = spots.get(callAt(scene, time)?.end ?? -1) ?? [pose.x, pose.y];
    return { x, y, heading: pose.heading };
  };
}

/** When and where each dot and placed drawing appears. */
function* spotsOf(nodes: readonly Node[], matrix: Matrix): Generator<[number, Point]> {
  for (const node of nodes) {
    if (node.kind === 'group') yield* spotsOf(node.children, multiply(matrix, groupMatrix(node)));
    else if (node.kind === 'dot') yield [node.at, apply(matrix, node.x, node.y)];
    else if (node.kind === 'placed') yield [node.at, apply(multiply(matrix, node.matrix), 0, 0)];
  }
}

/** The line that drew what is seen at a point. A thin stroke within `reach` counts, since nobody can hit one exactly. */
export function lineAt(scene: Scene, time: number, [x, y]: Point, reach: number): number | undefined {
  const frame = frameAt(scene, time) as Scene;
  const topAt = (dx: number, dy: number) => hitsAt(frame, [x + dx, y + dy]).next().value;
  const under = topAt(0, 0);
  if (under?.node.kind === 'stroke') return under.line;
  for (const share of [0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8, 1, -1]) {
    for (const near of [topAt(share * reach, 0), topAt(0, share * reach)]) {
      if (near?.node.kind === 'stroke' && (!under || near.node.size < reach)) return near.line;
    }
  }
  return under?.line;
}
