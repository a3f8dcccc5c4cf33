import type { Changes, Group } from '../turtle/animation.ts';
import type { Program, Turtle } from '../turtle/turtle.ts';
import type { Fork, Worked } from './working.ts';

export interface Spot {
  x: number;
  y: number;
}

export const AT_ONCE = { seconds: 0 };
export const DIMMED = 0.45;

/** A group drawn in its own frame, about a spot. */
export function groupAt(t: Turtle, { x, y }: Spot, shape: Program): Group {
  return t.teleport(x, y).group(() => t.use(shape));
}

export function fadeIn(t: Turtle, spot: Spot, shape: Program, seconds = 0.3): Group {
  const group = groupAt(t, spot, shape);
  t.animate(group, { opacity: 0 }, AT_ONCE).animate(group, { opacity: 1 }, { seconds });
  return group;
}

/** Makes each change to its group, all at the same time. */
export function animateAll(t: Turtle, changes: [Group, Changes][], seconds: number): void {
  t.together(
    ...changes.map(
      ([group, change]) =>
        () =>
          t.animate(group, change, { seconds }),
    ),
  );
}

/** Keeps the accent color for the step in hand. */
export class Spotlight {
  readonly #turtle: Turtle;
  #lit: { group: Group; spot: Spot; shape: (inHand: boolean) => unknown }[] = [];

  constructor(turtle: Turtle) {
    this.#turtle = turtle;
  }

  /** Brings in a shape as it looks while its step is in hand. */
  show(spot: Spot, shape: (inHand: boolean) => unknown): void {
    this.#lit.push({ group: fadeIn(this.#turtle, spot, () => shape(true)), spot, shape });
  }

  /** Changes all that is lit to its plain look. */
  moveOn(): void {
    const t = this.#turtle;
    const fades = this.#lit
      .splice(0)
      .flatMap(({ group, spot, shape }): Program[] => [
        () => fadeIn(t, spot, () => shape(false), 0.2),
        () => t.animate(group, { opacity: 0 }, { seconds: 0.2 }),
      ]);
    t.together(...fades);
  }
}

/** Plays each step and marks its end. `finish` belongs to the last step, so that its marker is the still picture. */
export function playSteps(
  t: Turtle,
  { forks }: Worked,
  play: (fork: Fork, spotlight: Spotlight) => void,
  finish: (seconds: number) => void,
): void {
  const spotlight = new Spotlight(t);
  if (forks.length === 0) finish(0);
  for (const fork of forks) {
    // The pause gives time to read, and keeps this step out of the frame at the last marker.
    t.wait(0.45);
    spotlight.moveOn();
    play(fork, spotlight);
    if (fork === forks.at(-1)) finish(0.35);
    t.marker(fork.step.text);
  }
}
