import { markChecked } from '../../drawing/parse.ts';
import { everyNode, type Node, type Scene } from '../../drawing/scene.ts';
import type { Random } from '../../random.ts';
import { type DrawOptions, openRecording, record, WALKING_SPEED } from '../../turtle/draw.ts';
import type { Program, Turtle } from '../../turtle/turtle.ts';
import { currentLine } from '../files/stack.ts';

/** Finding a line is slow, so a run stops doing it after this many, or after this many milliseconds. */
const [MOST_LOOKUPS, LONGEST_TRACE] = [40_000, 500];

/** Records the drawings of one run, with their source lines if asked and while they stay small enough. */
export class Tracer {
  readonly #isTracing: boolean;
  readonly #mostLegs: number;
  #deadline?: number;
  readonly #random?: Random;
  #lookups = 0;
  #hasGivenUp = false;

  constructor(isTracing: boolean, mostLegs = Infinity, random?: Random) {
    this.#random = random;
    this.#isTracing = isTracing;
    this.#mostLegs = mostLegs;
  }

  /** The turtle is slowed so that it can be followed. `onPace` hears if the program takes time of its own. */
  record(program: Program, options: DrawOptions, onPace?: () => void): Scene {
    return this.#finish(record(program, ...this.#settings(options, onPace)));
  }

  /** The same for a file that is only calls of `t`, which may await as any file may. */
  async recordAwaiting(program: (t: Turtle) => Promise<void>, options: DrawOptions): Promise<Scene> {
    const { turtle, finish } = openRecording(...this.#settings(options));
    await program(turtle);
    return this.#finish(finish());
  }

  /** At its own pace, with a line only for each call that takes time. */
  recordMotion(program: Program, options: DrawOptions): Scene {
    return this.#finish(record(program, options, this.#isTracing ? { locateTimed: () => this.#locate() } : {}));
  }

  #settings(options: DrawOptions, onPace?: () => void): Parameters<typeof openRecording> {
    const locate = () => this.#locate();
    const seeding = this.#random && { random: this.#random };
    return this.#isTracing
      ? [
          { speed: WALKING_SPEED, ...options },
          { locate, locateTimed: locate, onPace, ...seeding },
        ]
      : [options, seeding];
  }

  #finish(scene: Scene): Scene {
    const trails = scene.trails.map((trail) => trail.slice(0, Math.ceil(this.#mostLegs / scene.trails.length)));
    if (!this.#hasGivenUp) return markChecked({ ...scene, trails });
    // Half a trace would mislead.
    const { calls: _, ...untraced } = scene;
    forgetLines(scene.nodes);
    return markChecked({ ...untraced, trails });
  }

  #locate(): number | undefined {
    this.#deadline ??= performance.now() + LONGEST_TRACE;
    this.#hasGivenUp ||= ++this.#lookups > MOST_LOOKUPS || performance.now() > this.#deadline;
    return this.#hasGivenUp ? undefined : currentLine();
  }
}

function forgetLines(nodes: readonly Node[]): void {
  for (const node of everyNode(nodes)) {
    if (node.kind === 'stroke') node.lines = undefined;
    else if (node.kind !== 'group') node.line = undefined;
  }
}
