import { boundsOf, type View, viewAround } from '../drawing/bounds.ts';
import { type Box, boxAround, EMPTY, isEmpty, join, overlap, widen } from '../drawing/box.ts';
import { markChecked } from '../drawing/parse.ts';
import type { Node, Scene, Warning } from '../drawing/scene.ts';
import type { Group } from '../turtle/animation.ts';
import { record } from '../turtle/draw.ts';
import type { Program, Turtle } from '../turtle/turtle.ts';
import { paintDot, paintFigure, paintLettering, paintLine, paintPolygon } from './paint.ts';
import type { Mark, Recorded, Span } from './recorded.ts';

/** As many arguments as one call can safely be given. */
const MOST_PARTS = 10_000;
const EVERYWHERE = 1e6;

/**
 * Draws what a Python program recorded. Tk's order from bottom to top is not the order in time, so each mark is a part
 * of one `together`, and waits for its own moment.
 */
export function replay(recorded: Recorded, description: string, isTraced: boolean): Scene {
  const { title, background, backdrops, marks, figures, duration, calls } = recorded;
  let line = 0;

  function paint(t: Turtle, mark: Mark): void {
    line = mark.line;
    if (mark.kind === 'polygon') paintPolygon(t, mark);
    else if (mark.kind === 'dot') paintDot(t, mark);
    else if (mark.kind === 'text') paintLettering(t, mark);
    else paintLine(t, mark, (stepsLine) => (line = stepsLine));
    line = 0;
  }

  function program(t: Turtle): void {
    const temporary = t.clone();
    const parts: Program[] = [() => t.wait(duration)];
    const during = ({ at, until }: Span, painter: Program): void => {
      parts.push(() => painter((until === undefined ? t : temporary).wait(at)));
      if (until !== undefined) parts.push(() => temporary.wait(until).clear());
    };
    for (const backdrop of backdrops) {
      during(backdrop, (pen) => pen.penUp().fillColor(backdrop.fill).fill(cover).penDown());
    }
    for (const mark of marks) during(mark, (pen) => paint(pen, mark));
    for (const figure of figures) {
      let body: Group;
      parts.push(() => (body = paintFigure(t.wait(figure.at), figure)));
      if (figure.until !== undefined) parts.push(() => t.wait(figure.until as number).remove(body));
    }
    const batches = Array.from({ length: Math.ceil(parts.length / MOST_PARTS) }, (_, i) => i * MOST_PARTS);
    t.together(...batches.map((first) => () => t.together(...parts.slice(first, first + MOST_PARTS))));
  }

  const tracing = isTraced ? { locate: () => line || undefined } : undefined;
  const scene = record(program, { width: 1, height: 1, background, title, description }, tracing);
  const { view, warnings } = viewFor(recorded, scene);
  warnings.unshift(...recorded.warnings);
  // Python's turtles are among the nodes, in their own shapes, so ours has no trail to walk.
  return markChecked({
    ...scene,
    ...view,
    trails: [],
    ...(warnings.length > 0 && { warnings }),
    ...(isTraced && { calls }),
  });
}

function cover(t: Turtle): void {
  t.teleport(0, 0).rectangle(EVERYWHERE, EVERYWHERE);
}

const MARGIN = 12;
/** A turtle that stands farther than this from the window and from the paint has been put out of sight. */
const NEARBY = 100;
/** Programs paint a ground or a sky far past any window. */
const WIDEST = 4000;
const BLANK = boxAround(0, 0, 400, 300);

/** The window that was set up, or else what was drawn. Its edges lie between pixels, which keeps lines crisp. */
function viewFor(recorded: Recorded, scene: Scene): { view: View; warnings: Warning[] } {
  const [width, height] = recorded.window;
  if (recorded.isSetUp) {
    const [left, top] = [Math.ceil(recorded.center[0] - width / 2), Math.floor(recorded.center[1] + height / 2)];
    return { view: { x: left + width / 2 + 0, y: top - height / 2 + 0, width, height }, warnings: [] };
  }
  const drawn = boundsOfDrawn(recorded, scene, boxAround(0, 0, width, height));
  const isHuge = Math.max(drawn.right - drawn.left, drawn.top - drawn.bottom) > WIDEST;
  const shown = isHuge ? overlap(drawn, boxAround(0, 0, WIDEST, WIDEST)) : drawn;
  const view = viewAround(isEmpty(shown) ? BLANK : widen(shown, MARGIN));
  const message = `What lies more than ${WIDEST / 2} pixels from (0, 0) is left out. Choose a size with setup().`;
  return { view, warnings: isHuge ? [{ message }] : [] };
}

/** The scene has a node for each backdrop first, and for each figure last. */
function boundsOfDrawn({ backdrops, figures }: Recorded, scene: Scene, window: Box): Box {
  const atRest = (node: Node): Node => (node.kind === 'group' ? { ...node, tracks: undefined } : node);
  const firstFigure = scene.nodes.length - figures.length;
  const paint = boundsOf(scene.nodes.slice(backdrops.length, firstFigure).map(atRest), scene);
  const inSight = join(window, widen(paint, NEARBY));
  const boxes = figures.map(({ until, isSprite }, i) => {
    const node = scene.nodes[firstFigure + i];
    if (until !== undefined) return isSprite ? overlap(boundsOf([node], scene), window) : EMPTY;
    return overlap(boundsOf([atRest(node)], scene), inSight);
  });
  return boxes.reduce(join, paint);
}
