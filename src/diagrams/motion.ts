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
  const parts = changes.map((change) => () => t.animate(...change, { seconds }));
  t.together(...parts);
}

/** A part of a step, which has the accent color while that step is the current one. */
type StepShape = (isCurrent: boolean) => unknown;

/** Fades in a shape that belongs to the current step. */
export type Reveal = (spot: Spot, shape: StepShape) => void;

/** Plays each step and marks its end. `finish` belongs to the last step, so that its marker is the still picture. */
export function playSteps(
  t: Turtle,
  { forks, marked, explain }: Worked,
  play: (fork: Fork, reveal: Reveal) => void,
  finish?: (seconds: number) => void,
): void {
  const shapesOfSteps = forks.map((): { group: Group; spot: Spot; shape: StepShape }[] => []);

  function highlight(step: number, isCurrent: boolean): void {
    const fades = shapesOfSteps[step].flatMap((shown): Program[] => {
      const { group, spot, shape } = shown;
      return [
        () => Object.assign(shown, { group: fadeIn(t, spot, () => shape(isCurrent), 0.2) }),
        () => t.animate(group, { opacity: 0 }, { seconds: 0.2 }),
      ];
    });
    t.together(...fades);
  }

  function end(seconds: number): void {
    finish?.(seconds);
    explain?.(t, seconds);
  }

  if (forks.length === 0) end(0);
  for (const [i, fork] of forks.entries()) {
    // The pause gives time to read, and keeps this step out of the frame at the last marker.
    t.wait(0.45);
    if (i > 0) highlight(i - 1, false);
    play(fork, (spot, shape) => shapesOfSteps[i].push({ group: fadeIn(t, spot, () => shape(true)), spot, shape }));
    if (fork === forks.at(-1)) {
      end(0.35);
      if (marked && marked !== fork) {
        t.wait(0.6).together(
          () => highlight(i, false),
          () => highlight(forks.indexOf(marked), true),
        );
      }
    }
    t.marker(formatStep(fork));
  }
}
