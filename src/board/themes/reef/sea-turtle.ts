import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { eye } from './face.ts';
import { patch } from './paint.ts';
import { backdrop, bubble, kelp, seabed, sunbeams } from './scenery.ts';

const TURTLE = { edge: '#2c5a2c', shade: '#86b94c', skin: '#b9df68', light: '#e6f5a8' };
const SHELL = { edge: '#55290f', seam: '#7e4120', plate: '#b96a2c', light: '#dc9440', rim: '#f3c566' };

/** A sea turtle, gliding through a sunny lagoon. */
export const seaTurtle: Token = {
  name: 'Sea Turtle',
  draw(t) {
    t.use(lagoon);
    t.penSize(1.4);
    t.use(farFlippers);
    t.use(turtleBelly);
    t.use(turtleHead);
    t.use(turtleShell);
    t.use(nearFlipper);
    t.teleport(29, 22).use(eye, 11, TURTLE.edge, 1);
    t.teleport(41, 41).use(bubble, 7);
    t.teleport(32, 44).use(bubble, 4);
  },
};

function lagoon(t: Turtle): void {
  backdrop(t, '#43c3c3');
  sunbeams(t, '#ffffff28');
  seabed(t, -38, '#2aa9b0');
  t.local({ x: 42, y: -52 }, () => kelp(t, '#17898f'));
  t.local({ x: 36, y: -52, scale: 0.5, mirror: true }, () => kelp(t, '#17898f'));
  t.local({ x: -42, y: -52, scale: 0.5 }, () => kelp(t, '#17898f'));
}

function farFlippers(t: Turtle): void {
  t.color(TURTLE.edge, TURTLE.shade).fill(() => {
    t.teleport(16, 0).curveTo(30, -31, [31, -4], [35, -20]).curveTo(8, -8, [22, -27], [20, -15]);
  });
  t.fillColor(TURTLE.skin).fill(() => {
    t.teleport(-32, -6).curveTo(-46, -24, [-42, -9], [-47, -17]).curveTo(-22, -12, [-36, -26], [-26, -21]);
  });
}

function turtleBelly(t: Turtle): void {
  t.color('#8a6428', '#fbe9b0').fill(() => t.teleport(-36, -6).curveTo(18, 4, [-24, -24], [14, -22]));
  t.penSize(0.8).teleport(-22, -8).curveTo(-19, -15, [-22, -12]).teleport(-12, -8).curveTo(-9, -16, [-12, -13]);
}

function turtleHead(t: Turtle): void {
  const outline = () => {
    t.teleport(4, 12).curveTo(14, 24, [11, 14], [12, 19]).curveTo(42, 26, [19, 38], [37, 37]);
    t.curveTo(46, 15, [46, 23], [48, 19]).curveTo(26, 4, [43, 6], [34, 4]).curveTo(10, -5, [19, 3], [19, -3]);
  };
  patch(t, TURTLE.skin, outline);
  patch(t, TURTLE.light, () => {
    t.teleport(46, 15).curveTo(26, 4, [43, 6], [34, 4]).curveTo(10, -5, [19, 3], [19, -3]);
    t.curveTo(29, 12, [14, 8]).curveTo(46, 15, [38, 9]);
  });
  t.penColor(TURTLE.edge).use(outline);
  t.teleport(22, 13).dot(6, '#f7a982');
  t.teleport(45, 15).curveTo(28, 13, [40, 10], [32, 8]);
  t.teleport(42, 21).dot(1.4);
  t.penColor(TURTLE.shade).teleport(18, 24).dot(3).teleport(21, 29).dot(2.4).teleport(17, 19).dot(2);
}

function turtleShell(t: Turtle): void {
  t.color(SHELL.edge, SHELL.seam).fill(() => {
    t.teleport(-41, -3).curveTo(13, 9, [-43, 35], [3, 44]).curveTo(-41, -3, [-8, -10]);
  });
  patch(t, SHELL.plate, () => {
    t.teleport(-39, -1).curveTo(-37, 11, [-39, 6]).goto(-30, 9).goto(-24, 1).goto(-25, -3);
    t.teleport(-22, -3).goto(-21, 1).goto(-9, 3).goto(-6, -2);
    t.teleport(-3, -1).goto(-7, 4).goto(-4, 14).goto(6, 18).curveTo(11, 8, [9, 14]);
  });
  patch(t, SHELL.light, () => {
    t.teleport(-22, 3).goto(-28, 10).goto(-24, 19).goto(-13, 21).goto(-6, 14).goto(-9, 5);
    t.teleport(-36, 13).curveTo(-29, 23, [-34, 19]).goto(-26, 19).goto(-30, 11);
    t.teleport(-27, 24).curveTo(-12, 29, [-20, 30]).goto(-13, 23).goto(-24, 21);
    t.teleport(-10, 29).curveTo(5, 20, [-1, 28]).goto(-4, 16).goto(-11, 23);
  });
  t.color(SHELL.edge, SHELL.rim).fill(() => {
    t.teleport(-41, 0).curveTo(12, 11, [-24, -5], [-2, -2]).curveTo(15, 6, [16, 14], [18, 9]);
    t.curveTo(-42, -6, [0, -8], [-24, -11]).curveTo(-41, 0, [-46, -5], [-45, 1]);
  });
  t.penSize(2).penColor('#fff3cfb0').teleport(-32, 16).curveTo(-18, 26, [-28, 24]);
}

function nearFlipper(t: Turtle): void {
  const outline = () => {
    t.teleport(0, -7).curveTo(14, -9, [3, 0], [13, -1]).curveTo(-19, -42, [16, -27], [-1, -41]);
    t.curveTo(-20, -39, [-22, -42], [-22, -40]).curveTo(0, -7, [-7, -29], [-3, -18]);
  };
  patch(t, TURTLE.skin, outline);
  patch(t, TURTLE.shade, () => {
    t.teleport(14, -9).curveTo(-19, -42, [16, -27], [-1, -41]).curveTo(14, -9, [-2, -36], [11, -25]);
  });
  t.penColor(TURTLE.edge).use(outline);
  t.penColor(TURTLE.shade).teleport(6, -10).dot(4).teleport(4, -17).dot(3.4);
  t.teleport(0, -23).dot(3).teleport(-4, -28).dot(2);
}
