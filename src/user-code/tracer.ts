import type { Node, Scene } from '../drawing/scene.ts';
import { type DrawOptions, record, WALKING_SPEED } from '../turtle/draw.ts';
import type { Program } from '../turtle/turtle.ts';
import { currentLine } from './stack.ts';

/** Finding a line is slow, so a run stops doing it after this many, or after this many milliseconds. */
const [MOST_LOOKUPS, LONGEST_TRACE] = [40_000, 500];
/** Past these the lines are still animated, with no turtle at their tip. */
const MOST_LEGS = 20_000;

/** Records the drawings of one run, with their source lines if asked and while they stay small enough. */
export class Tracer {
  readonly #isTracing: boolean;
  readonly #deadline = performance.now() + LONGEST_TRACE;
  #lookups = 0;
  #hasGivenUp = false;

  constructor(isTracing: boolean) {
    this.#isTracing = isTracing;
  }

  record(program: Program, options: DrawOptions): Scene {
    const scene = this.#isTracing
      ? record(program, { speed: WALKING_SPEED, ...options }, () => this.#locate())
      : record(program, options);
    const trail = scene.trail.slice(0, MOST_LEGS);
    if (!this.#hasGivenUp) return { ...scene, trail };
    // Half a trace would mislead.
    const { calls: _, ...untraced } = scene;
    forgetLines(scene.nodes);
    return { ...untraced, trail };
  }

  #locate(): number | undefined {
    this.#hasGivenUp ||= ++this.#lookups > MOST_LOOKUPS || performance.now() > this.#deadline;
    return this.#hasGivenUp ? undefined : currentLine();
  }
}

function forgetLines(nodes: readonly Node[]): void {
  for (const node of nodes) {
    if (node.kind === 'group') forgetLines(node.children);
    else if (node.kind === 'stroke') node.lines = undefined;
    else node.line = undefined;
  }
}
