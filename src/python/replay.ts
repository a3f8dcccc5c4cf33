import { trusted } from '../drawing/parse.ts';
import type { Scene } from '../drawing/scene.ts';
import type { Group } from '../turtle/animation.ts';
import { record } from '../turtle/draw.ts';
import type { Program, Turtle } from '../turtle/turtle.ts';
import { paintDot, paintFigure, paintLettering, paintLine, paintPolygon } from './paint.ts';
import type { Mark, Recorded, Span } from './recorded.ts';
import { viewFor } from './view.ts';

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
    const passing = t.clone();
    const parts: Program[] = [() => t.wait(duration)];
    const during = ({ at, until }: Span, painter: Program): void => {
      parts.push(() => painter((until === undefined ? t : passing).wait(at)));
      if (until !== undefined) parts.push(() => passing.wait(until).clear());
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
  return trusted({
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
