import type { Group } from '../../turtle/animation.ts';
import type { Program, Turtle } from '../../turtle/turtle.ts';
import { AT_ONCE, groupAt, type Spot } from '../motion.ts';
import type { Size } from '../numeral.ts';
import { slab } from '../pieces.ts';

/** The back of a tile or a card. */
export function back(t: Turtle, size: Size): void {
  t.use(slab, size, 'accent', 14).penColor('paper').penSize(3);
  t.rectangle(size.width - 18, size.height - 18, 7);
  t.left(45).use(slab, { width: 20, height: 20 }, 'paper', 3);
}

/** Narrows a back to its edge, and widens a face from there. */
export function turnOver(t: Turtle, faceDown: Group, spot: Spot, face: Program, seconds: number): void {
  t.animate(faceDown, { scaleX: 0.02 }, { seconds: seconds / 2, ease: 'ease-in' });
  t.animate(faceDown, { opacity: 0 }, AT_ONCE);
  const faceUp = groupAt(t, spot, face);
  t.animate(faceUp, { scaleX: 0.02 }, AT_ONCE);
  t.animate(faceUp, { scaleX: 1 }, { seconds: seconds / 2, ease: 'ease-out' });
}

/** Plays a part for each item, starting one after another within `seconds`. */
export function inTurn<Item>(t: Turtle, items: Item[], seconds: number, play: (item: Item, i: number) => void): void {
  const lag = seconds / Math.max(1, items.length - 1);
  t.together(
    ...items.map((item, i) => () => {
      t.wait(i * lag);
      play(item, i);
    }),
  );
}
