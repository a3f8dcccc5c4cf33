// The picture of a difference: the model in pale, with a sign of its own shape and color on each kind of fault.
import { viewAround } from '../drawing/bounds.ts';
import { boxAround, boxOfPoints, isEmpty, join, overlap, widen } from '../drawing/box.ts';
import type { Point } from '../drawing/matrix.ts';
import { markChecked } from '../drawing/parse.ts';
import { viewOf } from '../drawing/parts.ts';
import type { Drawing } from '../drawing/scene.ts';
import { draw } from '../turtle/draw.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { measureText } from '../turtle/writing.ts';
import type { Fault } from './faults.ts';
import type { Picture } from './picture.ts';

const SIGNS: Record<Fault['kind'], { words: string; color: string; sign(t: Turtle): void }> = {
  missing: { words: 'missing', color: '#0b5fc0', sign: (t) => t.dot(5.5) },
  extra: { words: 'extra', color: '#d1242f', sign: cross },
  color: { words: 'another color', color: '#8a3ffc', sign: (t) => t.rectangle(5, 5) },
};

/** In one stroke, which keeps the picture light. */
function cross(t: Turtle): void {
  t.teleport(-2.5, -2.5).goto(2.5, 2.5).home().goto(-2.5, 2.5).goto(2.5, -2.5);
}

/** In pixels. A picture is enlarged or reduced until its longer side lies between these. */
const [SHORTEST, LONGEST] = [240, 640];
/** The least distance between signs, and how many there may be before it is made greater. */
const [SPACING, MOST_SIGNS] = [8, 400];
/** So few signs could be overlooked, and get a ring of this size. */
const [FEW_SIGNS, RING] = [4, 32];
const VEIL = '#ffffffb8';
const KEY = { size: 14 };

export function drawDifference({ scene, bounds }: Picture, faults: Fault[], description: string): Drawing {
  const shown = overlap(bounds, viewOf(scene));
  const all = join(shown, boxOfPoints(faults.map(({ point }) => point)));
  const box = isEmpty(all) ? boxAround(0, 0, SHORTEST, SHORTEST) : all;
  const side = Math.max(box.right - box.left, box.top - box.bottom, SHORTEST / 4);
  const scale = Math.min(Math.max(side, SHORTEST), LONGEST) / side;
  const view = viewAround(widen(box, 10 / scale));
  const [width, height] = [view.width * scale, view.height * scale];
  const nodes = scene.nodes.filter(({ until }) => until === undefined);
  const toPicture = ([x, y]: Point): Point => [
    Math.round(2 * (x - view.x) * scale) / 2,
    Math.round(2 * (y - view.y) * scale) / 2,
  ];

  // Where one paint has taken the place of another, one sign is enough.
  const lacking = new Set(faults.flatMap(({ kind, point }) => (kind === 'missing' ? String(point) : [])));
  const marked = faults.filter(({ kind, point }) => kind !== 'extra' || !lacking.has(String(point)));

  function picture(t: Turtle): void {
    t.local({ scale }, () => t.place(markChecked({ ...scene, ...view, nodes })));
    t.penUp()
      .fillColor(VEIL)
      .fill(() => t.rectangle(width, height))
      .penDown()
      .penSize(1.6);
    const y = -height / 2 - 14;
    let x = 8 - width / 2;
    for (const [kind, { words, color, sign }] of Object.entries(SIGNS)) {
      const points = spreadOut(marked.filter((fault) => fault.kind === kind).map(({ point }) => toPicture(point)));
      if (points.length === 0) continue;
      t.penColor(color);
      for (const point of [...points, [x, y]]) t.teleport(point).use(sign);
      if (points.length <= FEW_SIGNS)
        for (const point of spreadOut(points, RING)) t.teleport(point).ellipse(RING, RING);
      t.teleport(x + 9, y - 9)
        .penColor('#1c2b3a')
        .write(words, KEY);
      x += measureText(words, KEY).width + 30;
    }
  }
  return draw(picture, { background: 'white', title: 'How the drawing differs from its model', description });
}

/** As many of the points as can keep their distance. */
function spreadOut(points: Point[], spacing = SPACING): Point[] {
  const kept: Point[] = [];
  for (const point of points.sort((a, b) => a[1] - b[1] || a[0] - b[0])) {
    if (kept.findLast(([x, y]) => (x - point[0]) ** 2 + (y - point[1]) ** 2 < spacing ** 2)) continue;
    if (kept.push(point) > MOST_SIGNS) return spreadOut(points, 1.5 * spacing);
  }
  return kept;
}
