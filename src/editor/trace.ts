// Between the lines of a program and what they drew.
import { frameAt } from '../drawing/frame.ts';
import { hitsAt } from '../drawing/hit-test.ts';
import type { Point } from '../drawing/matrix.ts';
import { spansOf } from '../drawing/moment.ts';
import { colorResolver, colorSampler } from '../drawing/palette.ts';
import { markChecked } from '../drawing/parse.ts';
import { type Call, INSTANT, type Leaf, type Scene } from '../drawing/scene.ts';

/** Seconds after the last call, so that it too is a step with the turtle in sight. */
const LAST_LOOK = 0.2;

/** A click goes through paint that is clearer than this, such as the rim of a glow. */
const FAINTEST = 0.03;
const resolveColor = colorResolver();

/** The scene with a marker at the end of each call. */
export function steppedByCall(scene: Scene): Scene {
  if (!scene.calls?.length) return scene;
  const markers = stopsOf(scene.calls, scene).map((time) => ({ name: '', time }));
  return markChecked({ ...scene, markers, duration: scene.duration + LAST_LOOK });
}

/** What follows a program's own marker is set a hair late, and its call's step waits for it. */
function stopsOf(calls: readonly Call[], { nodes }: Scene): number[] {
  const changes = Float64Array.from(nodes.flatMap(spansOf), ([, end]) => end).sort();
  const stops: number[] = [];
  let next = 0;
  for (const { end } of calls) {
    let stop = end;
    for (; changes[next] < end + INSTANT; next++) stop = Math.max(stop, changes[next]);
    // Calls that end together may be a rounding error apart.
    if (end < (stops.at(-1) ?? -1) + INSTANT) stop = Math.max(stop, stops.pop() ?? 0);
    stops.push(stop);
  }
  return stops;
}

/** The call that is under way, or that ends just then. Of several that end together, the one on `line`. */
export function callAt({ calls = [], duration }: Scene, time: number, line?: number): Call | undefined {
  if (time <= 0 || time > duration) return undefined;
  let [low, high] = [0, calls.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (calls[middle].end < time - INSTANT) low = middle + 1;
    else high = middle;
  }
  for (let i = low; line && calls[i]?.end < time + INSTANT; i++) if (calls[i].line === line) return calls[i];
  return calls[low];
}

/** The line that drew what is seen at a point. A thin stroke within `reach` counts, since nobody can hit one exactly. */
export function lineAt(scene: Scene, time: number, [x, y]: Point, reach: number): number | undefined {
  const frame = frameAt(scene, time) as Scene;
  function topAt(dx: number, dy: number) {
    for (const hit of hitsAt(frame, [x + dx, y + dy])) {
      if (hit.opacity * colorSampler(hit.paint, resolveColor)(hit.point)[3] >= FAINTEST) return hit;
    }
    return undefined;
  }
  const under = topAt(0, 0);
  if (under && (under.node.kind === 'stroke' || widthOf(under.node) < reach)) return under.line;
  for (const share of [0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8, 1, -1]) {
    for (const near of [topAt(share * reach, 0), topAt(0, share * reach)]) {
      if (near && widthOf(near.node) < (under ? reach : Infinity)) return near.line;
    }
  }
  return under?.line;
}

/** A dotted line is made of dots, and is as hard to hit as any other. */
function widthOf(node: Leaf): number {
  return node.kind === 'stroke' ? node.size : node.kind === 'dot' ? 2 * node.radius : Infinity;
}

/** The number of a line after an edit, unless the line is gone. */
export function movedLine(line: number, before: string, after: string): number | undefined {
  if (before === after) return line;
  const [old, now] = [before, after].map((code) => code.split('\n').map((text) => text.trim()));
  const shortest = Math.min(old.length, now.length);
  let [top, bottom] = [0, 0];
  while (top < shortest && old[top] === now[top]) top++;
  while (top + bottom < shortest && old.at(-1 - bottom) === now.at(-1 - bottom)) bottom++;
  if (line <= top) return line;
  if (line > old.length - bottom) return line + now.length - old.length;
  // Between the first change and the last, a line is known by its text, and by its turn among lines of that text.
  const [oldTwins, newTwins] = [old, now].map((lines) =>
    lines.slice(top, lines.length - bottom).flatMap((text, i) => (text === old[line - 1] ? top + i + 1 : [])),
  );
  if (oldTwins.length === newTwins.length) return newTwins[oldTwins.indexOf(line)];
  return old.length === now.length ? line : undefined;
}
