import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { eye, grin } from './face.ts';
import { patch } from './paint.ts';
import { backdrop, bubble, seabed } from './scenery.ts';

const OCTOPUS = { edge: '#7a2270', shade: '#d257ab', skin: '#f584c4', light: '#ffd3ea' };

/** An octopus, waving all eight arms in the deep. */
export const octopus: Token = {
  name: 'Octopus',
  draw(t) {
    t.use(deepWater);
    t.penSize(1.3);
    for (const arm of [raisedArm, hindArm, curledArm, frontArm]) {
      for (const mirror of [false, true]) t.local({ mirror }, arm);
    }
    t.use(octopusHead);
    t.use(octopusFace);
    t.teleport(-39, 38).use(bubble, 7);
    t.teleport(38, 41).use(bubble, 5);
  },
};

function deepWater(t: Turtle): void {
  backdrop(t, '#211a52');
  t.dot(100, '#2b2266').dot(78, '#372b7a');
  seabed(t, -42, '#17123d');
}

function raisedArm(t: Turtle): void {
  t.color(OCTOPUS.edge, OCTOPUS.shade).fill(() => {
    t.teleport(14, 0).curveTo(35, 13, [30, -6], [40, 2]).curveTo(42, 27, [30, 23], [36, 30]);
    t.curveTo(41, 23, [46, 25], [44, 22]).curveTo(42, 13, [37, 24], [39, 19]).curveTo(14, -10, [49, -4], [34, -15]);
  });
}

function hindArm(t: Turtle): void {
  t.color(OCTOPUS.edge, OCTOPUS.shade).fill(() => {
    t.teleport(18, -14).curveTo(37, -38, [24, -28], [28, -41]).curveTo(39, -41, [41, -37], [42, -39]);
    t.curveTo(8, -16, [26, -48], [14, -34]);
  });
}

function curledArm(t: Turtle): void {
  t.color(OCTOPUS.edge, OCTOPUS.skin).fill(() => {
    t.teleport(17, -3).curveTo(36, -22, [25, -10], [27, -22]).curveTo(41, -16, [41, -22], [43, -18]);
    t.curveTo(43, -12, [37, -14], [39, -10])
      .curveTo(36, -30, [51, -16], [47, -30])
      .curveTo(8, -12, [22, -30], [20, -18]);
  });
  t.penColor(OCTOPUS.light).teleport(24, -20).dot(3).teleport(29, -25).dot(3);
  t.teleport(35, -27).dot(2.6).teleport(41, -25).dot(2);
}

function frontArm(t: Turtle): void {
  t.color(OCTOPUS.edge, OCTOPUS.skin).fill(() => {
    t.teleport(13, -15).curveTo(12, -38, [15, -24], [8, -32]).curveTo(19, -41, [14, -41], [16, -42]);
    t.curveTo(21, -45, [23, -40], [24, -43]).curveTo(3, -35, [12, -50], [3, -44]).curveTo(0, -16, [3, -27], [4, -22]);
  });
  t.penColor(OCTOPUS.light).teleport(7, -25).dot(3).teleport(6, -32).dot(3).teleport(8, -39).dot(2.4);
}

function octopusHead(t: Turtle): void {
  const outline = () => {
    t.teleport(-20, -6).curveTo(-27, 19, [-19, 1], [-27, 7]).curveTo(0, 45, [-27, 35], [-15, 45]);
    t.curveTo(27, 19, [15, 45], [27, 35]).curveTo(20, -6, [27, 7], [19, 1]);
  };
  patch(t, OCTOPUS.skin, () => {
    outline();
    t.curveTo(-20, -6, [12, -21], [-12, -21]);
  });
  patch(t, '#e56db8', () => {
    t.teleport(0, 45).curveTo(27, 19, [15, 45], [27, 35]).curveTo(20, -6, [27, 7], [19, 1]);
    t.curveTo(21, 20, [14, 0], [21, 9]).curveTo(0, 45, [21, 34], [13, 43]);
  });
  t.penColor(OCTOPUS.edge).use(outline);
  t.penColor(OCTOPUS.shade).teleport(9, 35).dot(5).teleport(15, 29).dot(3.4).teleport(7, 28).dot(2.4);
  t.penSize(3).penColor(OCTOPUS.light).teleport(-21, 26).curveTo(-9, 39, [-18, 36]);
}

function octopusFace(t: Turtle): void {
  t.penColor('#f75a96').teleport(-15, 2).dot(7).teleport(15, 2).dot(7);
  t.teleport(-10, 13).use(eye, 14, OCTOPUS.edge, 1);
  t.teleport(10, 13).use(eye, 14, OCTOPUS.edge, -1);
  t.local({ y: 1 }, grin);
}
