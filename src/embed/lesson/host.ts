// What the element and the part that it loads know of each other.
import type { Drawing } from '../../drawing/scene.ts';
import type { TurtleboardError } from '../../error.ts';
import type { Program } from '../../turtle/turtle.ts';

/**
 * What a run of a `<turtle-code>` came to.
 *
 * @example
 * const { drawing, error, same }: CodeResult = await example.run();
 */
export interface CodeResult {
  /** The reader's own, without the goal. Python draws until its error. */
  drawing?: Drawing;
  /** Its `code` is `stopped` if the run was stopped. */
  error?: TurtleboardError & { line?: number };
  /** Whether it matches the goal, if there is one. */
  same?: boolean;
}

/**
 * `<turtle-code>`, an example that a reader can change and run. An event `run` has each run's result as its `detail`.
 *
 * @example
 * const example: TurtleCodeElement | null = document.querySelector('turtle-code');
 * example.goal = (t) => t.circle(40);
 */
export interface TurtleCodeElement extends HTMLElement {
  /** The code as it stands. Setting it counts as an edit. */
  code: string;
  /** What the reader is to draw: a drawing, a program, or a program's text in the example's language. */
  goal?: Drawing | Program | string;
  /** It ends once the program has had all its answers, or has been stopped. */
  run(): Promise<CodeResult>;
  /** Brings back the writer's code. The reader can undo that. */
  reset(): void;
}

export interface Host {
  element: TurtleCodeElement;
  root: ShadowRoot;
  /** The address that Python's folder is beside, if it is known. */
  script?: string;
  /** How many letters lie before the cursor, if the code has the focus. */
  cursor?: number;
  onSolved(): void;
}

export interface Live {
  run(): Promise<CodeResult>;
  stop(): void;
  /** Stops, and forgets the last run. */
  clear(): void;
  /** Takes up the element's code. */
  refresh(): void;
  destroy(): void;
}

/** The code in a `<pre>`. Some highlighters end its lines with `<br>`, and an HTML page may indent it all. */
export function codeIn(block: Element | null): string {
  const copy = block?.cloneNode(true) as Element | undefined;
  for (const ending of copy?.querySelectorAll('br') ?? []) ending.replaceWith('\n');
  const lines = (copy?.textContent ?? '').replace(/^\s*\n|\n\s*$/g, '').split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join('\n');
}
