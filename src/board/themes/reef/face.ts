import type { Turtle } from '../../../turtle/turtle.ts';
import { patch } from './paint.ts';

/** An eye, for `use`. `gaze` moves the pupil to the right, or to the left if it is negative. */
export function eye(t: Turtle, size: number, rim: string, gaze: number): void {
  t.dot(size + 2, rim).dot(size, 'white');
  t.teleport(gaze, 0).dot(size * 0.68, '#231a33');
  t.teleport(gaze + size * 0.12, size * 0.15).dot(size * 0.25, 'white');
}

/** A shut, smiling eye, for `use`. It hides under an open eye of the same size, and shows when that blinks. */
export function shutEye(t: Turtle, size: number, color: string): void {
  const half = size * 0.38;
  t.penSize(2).penColor(color);
  t.teleport(-half, -1).curveTo(half, -1, [-half / 2, half], [half / 2, half]);
}

/** A laughing mouth, 14 wide, with a tongue. */
export function grin(t: Turtle): void {
  t.color('#5c1230').fill(() => t.teleport(-7, 0).curveTo(7, 0, [0, -2]).curveTo(-7, 0, [6, -11], [-6, -11]));
  patch(t, '#ff8f9c', () => t.teleport(-4, -6).curveTo(4, -6, [0, -3]).curveTo(-4, -6, [0, -10]));
}
