import type { Turtle } from '../../../turtle/turtle.ts';
import { patch } from './paint.ts';

/** Covers the whole square, and a little more so that no gap shows at its edge. */
export function backdrop(t: Turtle, color: string): void {
  patch(t, color, () => t.rectangle(104, 104));
}

/** Light that slants down from the surface. Give it a see-through color. */
export function sunbeams(t: Turtle, color: string): void {
  patch(t, color, () => {
    t.teleport(-42, 52).goto(-30, 52).goto(-14, -52).goto(-42, -52);
    t.teleport(-20, 52).goto(-13, 52).goto(22, -52).goto(4, -52);
    t.teleport(-2, 52).goto(10, 52).goto(52, -14).goto(52, -52);
  });
}

/** A rolling sea floor, about `y` high. */
export function seabed(t: Turtle, y: number, color: string): void {
  patch(t, color, () => {
    t.teleport(-52, y + 3).curveTo(0, y - 2, [-30, y + 8], [-20, y - 1]);
    t.curveTo(52, y + 4, [20, y - 3], [34, y + 8])
      .setY(-52)
      .setX(-52);
  });
}

/** One wavy blade of kelp, 40 tall. */
export function kelp(t: Turtle, color: string): void {
  patch(t, color, () => {
    t.curveTo(-2, 20, [-7, 10]).curveTo(0, 40, [3, 30]);
    t.curveTo(5, 19, [10, 31]).curveTo(4, 0, [0, 9]);
  });
}

/** A branch of coral, 24 tall. */
export function coral(t: Turtle, color: string): void {
  t.penSize(3.5).penColor(color).curveTo(0, 22, [2, 12]);
  t.teleport(0, 5).curveTo(-7, 16, [-8, 7]);
  t.teleport(1, 9).curveTo(7, 19, [8, 11]);
}

/** A bubble with a glint, for `use`. */
export function bubble(t: Turtle, size: number): void {
  t.penSize(0.7).color('#ffffffb0', '#ffffff30');
  t.teleport(0, -size / 2).fill(() => t.circle(size / 2));
  t.teleport(-size / 5, size / 5).dot(size / 4, 'white');
}
