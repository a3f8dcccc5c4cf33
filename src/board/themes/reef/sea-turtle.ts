import type { Timing } from '../../../turtle/animation.ts';
import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { blink, cheer, hinge, rig, SPRING, swing } from './motion.ts';
import { backdrop, bubble, coral, eye, kelp, minnow, patch, seabed, shutEye, spots, sunbeams } from './parts.ts';

const TURTLE = { edge: '#2c5a2c', shade: '#86b94c', skin: '#b9df68', light: '#e6f5a8' };
const SHELL = { edge: '#55290f', seam: '#7e4120', plate: '#b96a2c', light: '#dc9440', rim: '#f3c566' };

/** A sea turtle, gliding through a sunny lagoon. */
export const seaTurtle: Token = {
  name: 'Sea Turtle',
  draw: turtleInLagoon,

  // One strong stroke, and a glide with its eye shut. The far flipper follows the near one.
  land(t) {
    const { head, nearArm, farArm } = turtleInLagoon(t);
    t.together(
      () => {
        t.animate(nearArm, { heading: 12 }, { seconds: 0.12 });
        t.animate(nearArm, { heading: -30 }, { seconds: 0.12 }).wait(0.12);
        t.animate(nearArm, { heading: 0 }, { seconds: 0.2 });
      },
      () => swing(t.wait(0.16), farArm, 0.16, -26, 0),
      () => blink(t.wait(0.16), head.eyes, 0.16),
    );
  },

  // It ducks into its shell, turns a somersault, and bursts out waving.
  win(t) {
    const { whole, head, belly, nearArm, farArm, feet } = turtleInLagoon(t);
    const resize = (scale: number, timing: Timing) => {
      const limbs = [head.whole, nearArm, farArm, feet];
      t.together(...limbs.map((limb) => () => t.animate(limb, { scale }, timing)));
    };
    t.together(
      () => resize(0, { seconds: 0.2, ease: 'ease-in' }),
      () => t.animate(belly, { scaleX: 0.8 }, { seconds: 0.12 }),
      () => t.animate(whole, { y: -3, heading: -20 }, { seconds: 0.28 }),
    );
    t.together(
      () => t.animate(whole, { heading: 372, scale: 0.84 }, { seconds: 0.52 }),
      () => blink(t, head.eyes, 0.92),
      () => {
        t.wait(0.44);
        resize(1, { seconds: 0.24, ease: SPRING });
      },
      () => t.wait(1.04).animate(belly, { scaleX: 1 }, { seconds: 0.2 }),
      () => swing(t.wait(0.44), nearArm, 0.15, 12, -30, 12, -24, 0),
      () => swing(t.wait(0.48), farArm, 0.16, 40, 0, 40, 0),
      () => swing(t.wait(0.52), feet, 0.16, -16, 12, -16, 0),
      () => cheer(t.wait(0.52), [-4, 32], [-30, 28], [16, -32], [-29, -31]),
      () => t.wait(0.96).animate(whole, { y: 0, heading: 360, scale: 1 }, { seconds: 0.28 }),
    );
  },
};

function turtleInLagoon(t: Turtle) {
  t.use(lagoon);
  const parts = rig(t, {}, turtleParts);
  t.teleport(43, 41).use(bubble, 6);
  t.teleport(35, 45).use(bubble, 4);
  return parts;
}

function turtleParts(t: Turtle) {
  t.penSize(1.4);
  const farArm = hinge(t, 9, 3, farFlipper);
  const feet = hinge(t, -24, -6, hindFlippers);
  const belly = hinge(t, -34, -6, turtleBelly);
  const head = rig(t, {}, turtleHead);
  const nearArm = hinge(t, 6, 0, nearFlipper);
  t.local({}, turtleShell);
  return { head, belly, nearArm, farArm, feet };
}

function lagoon(t: Turtle): void {
  backdrop(t, '#52cfcb');
  sunbeams(t, '#ffffff2c');
  seabed(t, -33, '#3dbcc0');
  t.local({ x: 42, y: -50 }, () => kelp(t, '#1c9898'));
  t.local({ x: 34, y: -49, scale: 0.45 }, () => kelp(t, '#1c9898'));
  t.local({ x: -37, y: -45, scale: 0.7 }, () => coral(t, '#ff9a8b'));
  t.local({ mirror: true }, () => seabed(t, -47, '#27a5ad'));
  t.teleport(-41, 37).use(minnow, '#27a5ad').teleport(-31, 43).use(minnow, '#27a5ad');
}

function farFlipper(t: Turtle): void {
  t.color(TURTLE.edge, TURTLE.shade).fill(() => {
    t.teleport(16, 2).curveTo(28, -32, [33, -2], [36, -20]).curveTo(25, -31, [26, -35], [25, -33]);
    t.curveTo(8, -6, [23, -21], [17, -13]);
  });
}

function hindFlippers(t: Turtle): void {
  t.color(TURTLE.edge, TURTLE.shade).fill(() => {
    t.teleport(-24, -10).curveTo(-32, -29, [-31, -15], [-35, -23]).curveTo(-15, -12, [-23, -28], [-16, -21]);
  });
  t.fillColor(TURTLE.skin).fill(() => {
    t.teleport(-33, -5).curveTo(-47, -20, [-42, -8], [-48, -15]).curveTo(-24, -9, [-42, -25], [-28, -20]);
  });
  spots(t, TURTLE.shade, 3, [-34, -14], [-39, -16]);
}

function turtleBelly(t: Turtle): void {
  t.color('#7d5a22', '#fdeeb8').fill(() => t.teleport(-34, -6).curveTo(19, 3, [-22, -23], [14, -20]));
  t.penSize(0.9).penColor('#cfa65c');
  t.teleport(-23, -7).curveTo(-20, -13, [-23, -11]).teleport(-14, -7).curveTo(-11, -15, [-14, -12]);
}

function turtleHead(t: Turtle) {
  const throat = () => t.curveTo(27, 4, [45, 6], [35, 3]).curveTo(12, -7, [21, 4], [20, -3]);
  const outline = () => {
    t.teleport(4, 13).curveTo(14, 24, [11, 14], [12, 19]).curveTo(41, 29, [18, 38], [35, 38]);
    t.curveTo(47, 16, [45, 24], [48, 22]);
    throat();
  };
  patch(t, TURTLE.skin, () => {
    outline();
    t.goto(0, -4);
  });
  patch(t, TURTLE.light, () => {
    t.teleport(47, 16);
    throat();
    t.curveTo(32, 11, [15, 8]).curveTo(46, 13, [39, 8]);
  });
  t.penColor(TURTLE.edge).use(outline);
  spots(t, TURTLE.shade, 3.4, [19, 25], [22, 30], [17, 20]);
  return turtleFace(t);
}

function turtleFace(t: Turtle) {
  t.teleport(31, 22).use(shutEye, 11, TURTLE.edge);
  const eyes = t.group(() => t.use(eye, 11, TURTLE.edge, 1));
  t.teleport(23, 14).dot(6, '#ffa98a');
  t.penColor(TURTLE.edge).teleport(46, 13).curveTo(30, 13, [41, 10], [34, 8]);
  t.teleport(43, 21).dot(1.4);
  return { eyes };
}

function turtleShell(t: Turtle): void {
  t.color(SHELL.edge, SHELL.rim).fill(() => {
    t.teleport(-44, -4).curveTo(-38, 4, [-42, 1]).goto(11, 16).curveTo(14, 6, [15, 13], [16, 9]);
    t.curveTo(-44, -4, [2, -8], [-28, -12]);
  });
  t.penSize(0.9).penColor(SHELL.plate);
  for (const [x, y] of [
    [-33, -1],
    [-23, -2],
    [-12, -1],
    [-2, 2],
    [7, 7],
  ])
    t.teleport(x, y).goto(x + 1, y - 4);
  t.penSize(1.4).color(SHELL.edge, SHELL.seam);
  t.fill(() => {
    t.teleport(-41, 0).curveTo(12, 13, [-38, 35], [0, 42]).curveTo(-41, 0, [2, -1], [-25, -6]);
  });
  shellPlates(t);
  t.penSize(2).penColor('#fff3cfc0').teleport(-23, 12).curveTo(-15, 18, [-22, 18]);
}

function shellPlates(t: Turtle): void {
  patch(t, SHELL.plate, () => {
    t.teleport(-39, 1).curveTo(-36, 12, [-38, 7]).goto(-29, 10).goto(-24, 3).goto(-26, -1).curveTo(-39, 1, [-33, -1]);
    t.teleport(-24, -1).goto(-22, 3).goto(-10, 5).goto(-7, 2).curveTo(-24, -1, [-15, -1]);
    t.teleport(-5, 3).goto(-8, 6).goto(-5, 15).goto(5, 21).curveTo(10, 13, [8, 18]).curveTo(-5, 3, [4, 6]);
  });
  patch(t, SHELL.light, () => {
    t.teleport(-22, 5).goto(-27, 11).goto(-23, 19).goto(-13, 21).goto(-7, 15).goto(-10, 7);
    t.teleport(-35, 14).curveTo(-28, 23, [-33, 19]).goto(-25, 20).goto(-29, 12);
    t.teleport(-26, 24).curveTo(-12, 29, [-20, 29]).goto(-13, 23).goto(-24, 21);
    t.teleport(-10, 29).curveTo(4, 23, [-2, 28]).goto(-6, 17).goto(-11, 23);
  });
}

function nearFlipper(t: Turtle): void {
  const leadingEdge = () => t.teleport(13, 0).curveTo(-16, -43, [22, -18], [6, -41]);
  const outline = () => {
    leadingEdge();
    t.curveTo(-18, -40, [-20, -43], [-20, -41]).curveTo(-1, 0, [-4, -29], [-3, -14]);
  };
  patch(t, TURTLE.skin, outline);
  patch(t, TURTLE.shade, () => {
    leadingEdge();
    t.curveTo(13, 0, [2, -37], [17, -20]);
  });
  t.penColor(TURTLE.edge).use(outline);
  spots(t, TURTLE.shade, 4.4, [7, -8], [3, -14], [7, -18], [1, -22], [0, -28], [-5, -32]);
}
