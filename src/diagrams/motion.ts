import { type Fork, formatStep } from '../numbers/arithmetic/part.ts';
import type { Changes, Group } from '../turtle/animation.ts';
import type { Program, Turtle } from '../turtle/turtle.ts';
import type { Worked } from './working.ts';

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

/** Keeps the accent color for one step's shapes while that step is in hand. */
export class Spotlight {
  readonly #turtle: Turtle;
  readonly #shown: { group: Group; spot: Spot; shape: (inHand: boolean) => unknown }[] = [];

  constructor(turtle: Turtle) {
    this.#turtle = turtle;
  }

  /** Brings in a shape as it looks while its step is in hand. */
  show(spot: Spot, shape: (inHand: boolean) => unknown): void {
    this.#shown.push({ group: fadeIn(this.#turtle, spot, () => shape(true)), spot, shape });
  }

  /** Changes all its shapes to their lit or their plain look. */
  turn(inHand: boolean): void {
    const t = this.#turtle;
    const fades = this.#shown.flatMap((shown): Program[] => {
      const { group, spot, shape } = shown;
      return [
        () => Object.assign(shown, { group: fadeIn(t, spot, () => shape(inHand), 0.2) }),
        () => t.animate(group, { opacity: 0 }, { seconds: 0.2 }),
      ];
    });
    t.together(...fades);
  }
}

/** Plays each step and marks its end. `finish` belongs to the last step, so that its marker is the still picture. */
export function playSteps(
  t: Turtle,
  { forks, marked }: Worked,
  play: (fork: Fork, spotlight: Spotlight) => void,
  finish?: (seconds: number) => void,
): void {
  const spotlights = forks.map(() => new Spotlight(t));
  if (forks.length === 0) finish?.(0);
  for (const [i, fork] of forks.entries()) {
    // The pause gives time to read, and keeps this step out of the frame at the last marker.
    t.wait(0.45);
    spotlights[i - 1]?.turn(false);
    play(fork, spotlights[i]);
    if (fork === forks.at(-1)) {
      finish?.(0.35);
      if (marked && marked !== fork) {
        t.wait(0.6).together(
          () => spotlights[i].turn(false),
          () => spotlights[forks.indexOf(marked)].turn(true),
        );
      }
    }
    t.marker(formatStep(fork));
  }
}
