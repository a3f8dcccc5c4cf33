import type { Program, Turtle } from '../../../turtle/turtle.ts';

/** Fills whatever `outline` walks, with no line round it: a shade, a highlight or some far-off scenery. */
export function patch(t: Turtle, color: string, outline: Program): void {
  t.local({}, () => t.penUp().fillColor(color).fill(outline));
}

/** Walks `path` with a wide dark pen and again with a narrower light one, which leaves a tube with an edge. */
export function tube(t: Turtle, width: number, edge: string, color: string, path: Program): void {
  const inside = width - 2.6;
  t.local({}, () => {
    t.penSize(width).penColor(edge).use(path);
    t.penSize(inside).penColor(color).use(path);
  });
}

/** Dots that shrink along the way, such as freckles or suckers. The first is `size` wide. */
export function spots(t: Turtle, color: string, size: number, ...places: [x: number, y: number][]): void {
  t.local({}, () => {
    for (const [i, place] of places.entries()) t.teleport(place).dot(size * 0.86 ** i, color);
  });
}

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
    t.curveTo(52, y + 4, [20, y - 3], [34, y + 8]);
    t.setY(-52).setX(-52);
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
  t.penSize(2.8).penColor(color);
  t.curveTo(-2, 23, [3, 12]).teleport(1, 14).curveTo(5, 21, [5, 16]);
  t.teleport(0, 3).curveTo(-13, 14, [-10, 6]).teleport(-6, 7).curveTo(-7, 17, [-5, 12]);
  t.teleport(1, 4).curveTo(10, 16, [9, 8]).teleport(6, 8).curveTo(14, 10, [11, 7]);
}

/** A bubble with a glint, for `use`. */
export function bubble(t: Turtle, size: number): void {
  t.penSize(0.7).color('#ffffffb0', '#ffffff30');
  t.teleport(0, -size / 2).fill(() => t.circle(size / 2));
  t.teleport(-size / 5, size / 5).dot(size / 4, 'white');
}

/** A far-off fish, for `use`. */
export function minnow(t: Turtle, color: string): void {
  patch(t, color, () => t.teleport(4, 0).curveTo(-5, -2, [0, 5]).goto(-5, 2).curveTo(4, 0, [0, -5]));
}
