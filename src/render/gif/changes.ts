import { type Box, join, overlap } from '../../drawing/box.ts';
import { type Matrix, multiply } from '../../drawing/matrix.ts';
import { nodesAt } from '../../drawing/moment.ts';
import { isLayer, type Part, partsOf } from '../../drawing/parts.ts';
import type { Node, Scene } from '../../drawing/scene.ts';
import { spritesAt } from '../../drawing/sprite.ts';
import { needsOffscreen, viewMatrix } from '../canvas/painter.ts';
import type { Cue } from '../canvas/playback.ts';
import { hasPixels, reachOf, rectangleOf } from '../canvas/reach.ts';

/** Each box is painted and read by itself, so more than this are better joined. */
const MOST_BOXES = 12;

/**
 * Follows a scene forward in time, and says which pixels of a canvas that it fills may have changed between two times.
 * No two of the boxes overlap. `from` is never earlier than in the last call.
 */
export function changeFinder(scene: Scene, cues: readonly Cue[], canvas: Box): (from: number, to: number) => Box[] {
  const view = viewMatrix(scene, canvas.right, canvas.top);
  const partsAt = (node: Node, time: number): Part[] => partsOf(nodesAt([node], time), scene);
  const changes = cues.flatMap(({ node, spans }) => spans.map(([start, end]) => ({ node, start, end })));
  const toCome = changes.sort((a, b) => b.start - a.start);
  let underWay: typeof changes = [];
  return (from, to) => {
    while ((toCome.at(-1)?.start ?? Infinity) <= to) underWay.push(...toCome.splice(-1));
    underWay = underWay.filter(({ end }) => end > from);
    // Even a turtle that stands still, since it is painted less sharply in a crowd.
    const turtles = partsOf(spritesAt(scene, from).concat(spritesAt(scene, to)), scene);
    return [...new Set(underWay.map(({ node }) => node))]
      .flatMap((node) => differences(partsAt(node, from), partsAt(node, to), view, canvas))
      .concat(differences([], turtles, view, canvas))
      .reduce(withBox, []);
  };
}

/**
 * Outside these boxes, two lists paint the same. A line that has grown counts whole, as all its edges are shaded anew,
 * and so does a layer on a canvas of its own.
 */
function differences(before: Part[], after: Part[], view: Matrix, canvas: Box): Box[] {
  const boxes: Box[] = [];
  for (let i = 0; i < before.length || i < after.length; i++) {
    const [one, other] = [before[i], after[i]];
    const whole = (): Box[] => [one, other].flatMap((part) => (part ? reachOf(part, view, canvas) : []));
    if (!one || !other || !isSame(lookOf(one), lookOf(other))) boxes.push(...whole());
    else if (isLayer(one) && isLayer(other)) {
      const shown = one.clip && !one.clip.hides ? reachOf(one, view, canvas) : canvas;
      const inner = differences(one.inside(), other.inside(), multiply(view, one.matrix), shown);
      boxes.push(...(inner.length > 0 && needsOffscreen(one) ? whole() : inner.reduce(withBox, [])));
    }
  }
  return boxes.filter(hasPixels);
}

/** All that decides how a part is painted, but for what a layer holds. */
function lookOf(part: Part): unknown[] {
  if (isLayer(part)) return [part.matrix, part.opacity, part.clip];
  return [part.matrix, part.path, part.paint, part.width, part.letters && part.node];
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [these, those] = [a, b].map((each) => (Array.isArray(each) ? each : Object.entries(each)));
  return these.length === those.length && these.every((value, i) => isSame(value, those[i]));
}

/** Adds a box to a list, joining boxes so that none overlap and there are only a few. */
function withBox(boxes: Box[], box: Box): Box[] {
  const areaWith = (other: Box): number => {
    const [, , width, height] = rectangleOf(join(box, other));
    return width * height;
  };
  const met =
    boxes.find((other) => hasPixels(overlap(other, box))) ??
    (boxes.length >= MOST_BOXES && boxes.reduce((best, other) => (areaWith(other) < areaWith(best) ? other : best)));
  if (!met) return [...boxes, box];
  return withBox(
    boxes.filter((other) => other !== met),
    join(box, met),
  );
}
