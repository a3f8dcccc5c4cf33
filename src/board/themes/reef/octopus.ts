import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { eye } from './face.ts';
import { patch, spots } from './paint.ts';
import { backdrop, bubble, kelp, seabed } from './scenery.ts';

const OCTOPUS = { edge: '#7a2270', far: '#d257ab', shade: '#e56db8', skin: '#f78cc8', light: '#ffd3ea' };

/** An octopus, waving all eight arms in the deep. */
export const octopus: Token = {
  name: 'Octopus',
  draw(t) {
    t.use(deepWater);
    t.penSize(1.3);
    for (const mirror of [false, true]) t.local({ mirror }, hindArms);
    t.use(octopusBody);
    for (const mirror of [false, true]) t.local({ mirror }, suckers);
    t.use(octopusFace);
    t.teleport(-38, 39).use(bubble, 7);
    t.teleport(38, 43).use(bubble, 5);
  },
};

function deepWater(t: Turtle): void {
  backdrop(t, '#251c5c');
  t.teleport(0, 4).dot(96, '#2f246e').dot(74, '#3b2d82');
  t.local({ x: -44, y: -46 }, () => kelp(t, '#34458f'));
  t.local({ x: 44, y: -46, mirror: true }, () => kelp(t, '#34458f'));
  seabed(t, -44, '#191243');
  spots(t, '#9fe8ff', 1.8, [-28, 44], [30, 39], [-46, 35], [46, 37]);
}

function hindArms(t: Turtle): void {
  t.color(OCTOPUS.edge, OCTOPUS.far).fill(() => {
    t.teleport(14, 2).curveTo(34, 11, [27, -5], [38, 0]).curveTo(39, 31, [30, 21], [31, 31]);
    t.curveTo(45, 21, [46, 31], [48, 24]).curveTo(43, 23, [43, 19], [41, 21]);
    t.curveTo(37, 24, [44, 28], [37, 29]).curveTo(42, 11, [37, 19], [41, 16]).curveTo(14, -9, [47, -5], [30, -13]);
    t.teleport(20, -14).curveTo(37, -37, [22, -28], [28, -41]).curveTo(39, -39, [40, -35], [41, -37]);
    t.curveTo(9, -16, [29, -49], [15, -37]);
  });
  spots(t, OCTOPUS.skin, 3, [30, -5], [36, -2], [40, 4], [38, 11], [35, 18]);
}

/** The right half of the head and two arms, from the crown to the middle. The left half is its mirror image. */
function octopusHalf(t: Turtle): void {
  t.teleport(0, 45).curveTo(27, 20, [15, 45], [27, 35]).curveTo(21, -5, [27, 8], [19, 2]);
  t.curveTo(36, -22, [23, -13], [28, -22]).curveTo(41, -17, [40, -22], [42, -19]);
  t.curveTo(42, -12, [37, -15], [38, -11]).curveTo(36, -30, [51, -15], [48, -30]);
  t.curveTo(16, -19, [25, -30], [20, -23]).curveTo(12, -22, [14, -17], [12, -19]);
  t.curveTo(16, -41, [12, -30], [9, -39]).curveTo(20, -45, [22, -40], [23, -44]);
  t.curveTo(2, -23, [6, -51], [1, -38]).curveTo(0, -20, [2, -20]);
}

function octopusBody(t: Turtle): void {
  // Two fills that only touch would leave a hairline between them.
  patch(t, OCTOPUS.skin, () => t.teleport(0, 12).rectangle(4, 64));
  for (const mirror of [false, true]) t.local({ mirror }, () => patch(t, OCTOPUS.skin, octopusHalf));
  patch(t, OCTOPUS.shade, () => {
    t.teleport(0, 45).curveTo(27, 20, [15, 45], [27, 35]).curveTo(21, -5, [27, 8], [19, 2]);
    t.curveTo(22, 20, [14, 2], [22, 9]).curveTo(0, 45, [22, 34], [13, 43]);
  });
  for (const mirror of [false, true]) t.local({ mirror }, armShade);
  for (const mirror of [false, true]) t.penColor(OCTOPUS.edge).local({ mirror }, octopusHalf);
  spots(t, OCTOPUS.shade, 5, [8, 36], [15, 30], [7, 29]);
  t.penSize(3).penColor(OCTOPUS.light).teleport(-20, 28).curveTo(-9, 39, [-17, 36]).teleport(-22, 22).dot(3);
}

function armShade(t: Turtle): void {
  patch(t, OCTOPUS.shade, () => {
    t.teleport(47, -20).curveTo(36, -30, [46, -30]).curveTo(16, -19, [25, -30], [20, -23]);
    t.curveTo(13, -19, [14, -17]).curveTo(25, -19, [15, -11], [21, -15]).curveTo(47, -20, [32, -26], [42, -28]);
    t.teleport(20, -45).curveTo(2, -23, [6, -51], [1, -38]).curveTo(0, -20, [2, -20]);
    t.curveTo(7, -28, [6, -17], [7, -22]).curveTo(20, -45, [7, -38], [8, -46]);
  });
}

function suckers(t: Turtle): void {
  spots(t, OCTOPUS.light, 3.4, [20, -19], [25, -23], [31, -27], [37, -27], [42, -26]);
  spots(t, OCTOPUS.light, 3.4, [5, -26], [5, -32], [7, -38], [10, -43]);
}

function octopusFace(t: Turtle): void {
  t.penColor('#fb6aa0').teleport(-15, 2).dot(6).teleport(15, 2).dot(6);
  t.teleport(-10, 13).use(eye, 14, OCTOPUS.edge, 1).teleport(10, 13).use(eye, 14, OCTOPUS.edge, 0.5);
  t.penSize(1.6).penColor(OCTOPUS.edge).teleport(-7, 1).curveTo(7, 1, [-4, -6], [4, -6]);
  t.penSize(1.3).teleport(-15, 23).curveTo(-8, 25, [-12, 26]);
  t.teleport(15, 23).curveTo(8, 25, [12, 26]);
}
