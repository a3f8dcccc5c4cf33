import type { Group } from '../../../turtle/animation.ts';
import type { Frame, Program, Turtle } from '../../../turtle/turtle.ts';

/** Goes a little too far and comes back, as a spring does. */
export const SPRING = [0.3, 1.6, 0.6, 1] as const;

/** Draws a part that can turn and stretch about the point (x, y), as if it were pinned there. */
export function hinge(t: Turtle, x: number, y: number, part: Program): Group {
  return t.teleport(x, y).group(() => t.local({}, part));
}

/** Draws a figure in a frame. Gives back the parts that `figure` gives, and `whole`, which carries them all. */
export function rig<Parts>(t: Turtle, frame: Frame, figure: (t: Turtle) => Parts): Parts & { whole: Group } {
  let parts!: Parts;
  let whole!: Group;
  t.local(frame, () => {
    whole = t.group(() => {
      parts = figure(t);
    });
  });
  return { ...parts, whole };
}

/** Turns a part to each heading in turn, taking `seconds` for each. End with 0 to leave it as it was drawn. */
export function swing(t: Turtle, part: Group, seconds: number, ...headings: number[]): void {
  for (const heading of headings) t.animate(part, { heading }, { seconds });
}

/** Shuts eyes, and opens them again after `seconds`. */
export function blink(t: Turtle, eyes: Group, seconds: number): void {
  // From half shut they jump, or a thin open eye and the shut one under it would both be seen.
  t.animate(eyes, { scaleY: 0.55 }, { seconds: 0.06, ease: 'ease-in' });
  t.animate(eyes, { scaleY: 0 }, { seconds: 0 }).wait(seconds + 0.04);
  t.animate(eyes, { scaleY: 0.55 }, { seconds: 0 });
  t.animate(eyes, { scaleY: 1 }, { seconds: 0.06, ease: 'ease-out' });
}

/** Shows one group in place of another, at once. */
export function swap(t: Turtle, shown: Group, hidden: Group): void {
  t.animate(shown, { opacity: 0 }, { seconds: 0 }).animate(hidden, { opacity: 1 }, { seconds: 0 });
}

/** Stars that spring up at these places, one just after another, and twirl away. */
export function cheer(t: Turtle, ...places: [x: number, y: number][]): void {
  t.together(
    ...places.map(
      (place, i) => () =>
        t
          .wait(i * 0.06)
          .teleport(place)
          .use(twinkle),
    ),
  );
}

function twinkle(t: Turtle): void {
  t.penSize(1).color('#b86e00', '#ffe14d');
  const star = t.group(() => t.fill(() => t.star(5, 8, 4)));
  t.animate(star, { scale: 0 }, { seconds: 0 });
  t.animate(star, { scale: 1, heading: 20 }, { seconds: 0.24, ease: SPRING });
  t.animate(star, { scale: 0, heading: 110 }, { seconds: 0.28, ease: [0.7, 0, 1, 0.6] }).remove(star);
}
