// Home-made shapes for `use`, shared by the Outer Space theme and the night sky.
import type { Color, Turtle } from 'turtleboard';

/** A filled oval with no outline. */
export function oval(t: Turtle, width: number, height: number, color: Color) {
  t.penUp().fillColor(color);
  t.fill(() => t.ellipse(width, height));
}

/** A filled box with round corners and no outline. */
export function box(t: Turtle, width: number, height: number, radius: number, color: Color) {
  t.penUp().fillColor(color);
  t.fill(() => t.rectangle(width, height, radius));
}

/** A star with four curved points. */
export function sparkle(t: Turtle, size: number, color: Color = 'lemon chiffon') {
  t.penUp().fillColor(color).teleport(size, 0).beginFill();
  t.curveTo(0, size, [0, 0]).curveTo(-size, 0, [0, 0]);
  t.curveTo(0, -size, [0, 0]).curveTo(size, 0, [0, 0]);
  t.endFill();
}

/** The shadow on the lower right of a ball. It is see-through, so it suits any color. */
export function shade(t: Turtle, radius: number) {
  // Half way round the ball's edge, and back along a flatter arc that joins the same two points.
  const flatter = radius / Math.cos((26 * Math.PI) / 180);
  t.penUp().fillColor('#2a105030').left(235).forward(radius).left(90);
  t.fill(() => t.circle(radius, 180).left(154).circle(-flatter, 128));
}

/** A shiny eye. */
export function eye(t: Turtle, size: number) {
  t.dot(size, '#1d1740');
  t.teleport(-size * 0.15, size * 0.18).dot(size * 0.38, 'white');
}

/** A smile in the pen's color, with a rosy cheek at each end. */
export function smile(t: Turtle, width: number) {
  const cheek = (x: number) => t.teleport(x, width * 0.1).use(oval, width * 0.65, width * 0.45, '#ff5d7380');
  cheek(-width * 1.2);
  cheek(width * 1.2);
  t.teleport(-width / 2, 0).penDown();
  t.curveTo(width / 2, 0, [-width / 4, -width / 2], [width / 4, -width / 2]);
}

/** A full moon with craters. */
export function moon(t: Turtle, radius: number) {
  t.local({ scale: radius / 100 }, () => {
    t.dot(200, '#fff3cf').penColor('#eedaa8');
    t.teleport(-35, 40).dot(45).teleport(40, 15).dot(30);
    t.teleport(-10, -35).dot(55).teleport(20, 65).dot(16);
  });
  t.use(shade, radius);
}

function halfRing(t: Turtle, reach: number, depth: number, color: Color) {
  t.penDown().penSize(4).penColor(color).teleport(-reach, 0);
  t.curveTo(reach, 0, [-reach, depth], [reach, depth]);
}

/** A ringed planet, about 96 wide. */
export function planet(t: Turtle) {
  t.use(halfRing, 46, 22, '#fff3cf').use(halfRing, 42.5, 17.5, '#ff8fa3');
  t.dot(62, '#ffbe4d');
  t.penDown().penSize(3.5).penColor('#f59331');
  t.teleport(-20, 20).curveTo(20, 20, [0, 14]);
  t.teleport(-17, -23).curveTo(17, -23, [0, -27]);
  t.local({ x: -8, y: 25, heading: 15 }, () => t.use(oval, 13, 4, '#ffeab8'));
  t.teleport(0, 0).use(shade, 31);
  t.use(halfRing, 46, -22, '#fff3cf').use(halfRing, 42.5, -17.5, '#ff8fa3');
}

function flame(t: Turtle, color: Color) {
  t.fillColor(color).teleport(-8, 0);
  t.fill(() => t.curveTo(0, -34, [-16, -16]).curveTo(8, 0, [16, -16]));
}

function fin(t: Turtle) {
  t.fillColor('#f2414f').teleport(12, -2);
  t.fill(() => t.curveTo(26, -34, [31, -12]).curveTo(10, -21, [20, -23]));
}

function hull(t: Turtle) {
  t.fillColor('#f7f8ff').teleport(-12, -24);
  t.fill(() => t.curveTo(-14, 30, [-22, 8]).goto(14, 30).curveTo(12, -24, [22, 8]));
}

function nose(t: Turtle) {
  t.fillColor('#f2414f').teleport(-14, 30);
  t.fill(() => t.curveTo(0, 52, [-10, 44]).curveTo(14, 30, [10, 44]).curveTo(-14, 30, [0, 25]));
  t.penDown().penSize(2).penColor('#ffb3b8').teleport(-8, 34).curveTo(-3, 43, [-6, 40]);
}

function shadedSide(t: Turtle) {
  t.fillColor('#2a105028').teleport(0, 52);
  t.fill(() => t.curveTo(14, 30, [10, 44]).curveTo(12, -24, [22, 8]).goto(6, -24).curveTo(0, 52, [18, 18]));
}

function porthole(t: Turtle) {
  t.dot(22, '#8792bd').dot(16, '#4fd3f5').teleport(-3, 3).dot(5, 'white');
}

/** A rocket that points the way the turtle faces, about 110 long with its flame. */
export function rocket(t: Turtle) {
  t.penUp().local({ heading: -90 }, () => {
    t.local({ y: -26 }, () => t.use(flame, '#ff8a2b'));
    t.local({ y: -26, scale: 0.6 }, () => t.use(flame, '#ffe66b').use(box, 32, 13, 3, '#8792bd'));
    for (const mirror of [false, true]) t.local({ mirror }, fin);
    t.use(hull).use(nose).use(shadedSide);
    t.teleport(0, 10).use(porthole);
    t.teleport(0, -20).use(oval, 5, 26, '#f2414f');
  });
}
