import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { blink, cheer, hinge, rig, swap, swing } from './motion.ts';
import { backdrop, bubble, eye, grin, kelp, patch, seabed, shutEye, spots } from './parts.ts';

const OCTOPUS = { edge: '#7a2270', far: '#d257ab', shade: '#e56db8', skin: '#f78cc8', light: '#ffd3ea' };

/** An octopus, waving all eight arms in the deep. */
export const octopus: Token = {
  name: 'Octopus',
  draw: octopusInDeepWater,

  // It blinks twice and waves hello. Its brows dip with each blink.
  land(t) {
    const { eyes, brows, right } = octopusInDeepWater(t);
    t.together(
      () => {
        blink(t, eyes, 0.04);
        blink(t.wait(0.08), eyes, 0.08);
      },
      () => t.animate(brows, { y: 22 }, { seconds: 0.13, back: true, repeat: 2 }),
      () => swing(t.wait(0.08), right.arm, 0.1, 16, -3, 14, 0),
    );
  },

  // It squeezes, shoots up, and dances: a lean to one side, a wave, and the same to the other.
  win(t) {
    const { whole, eyes, smile, laugh, left, right } = octopusInDeepWater(t);
    const dance = (heading: number, { arm, leg }: typeof left) => {
      t.animate(whole, { y: 0, heading, scaleX: 0.82, scaleY: 0.82 }, { seconds: 0.16 });
      t.together(
        () => swing(t, arm, 0.1, -28, 12, 0),
        () => swing(t, leg, 0.14, 22, 0),
      );
    };
    t.animate(whole, { y: -10, scaleX: 1.04, scaleY: 0.76 }, { seconds: 0.16 }).wait(0.04);
    swap(t, smile, laugh);
    t.together(
      () => {
        t.animate(whole, { y: 1, scaleX: 0.72, scaleY: 0.92 }, { seconds: 0.12, ease: 'ease-out' });
        dance(14, right);
        dance(-14, left);
        swap(t, laugh, smile);
        t.animate(whole, { heading: 0, scaleX: 1, scaleY: 1 }, { seconds: 0.2 });
      },
      () => blink(t, eyes, 0.96),
      () => cheer(t.wait(0.12), [22, 31], [-30, -31]),
      () => cheer(t.wait(0.56), [-22, 31], [12, -32]),
    );
  },
};

function octopusInDeepWater(t: Turtle) {
  t.use(deepWater);
  const parts = rig(t, {}, octopusParts);
  t.teleport(-38, 39).use(bubble, 7);
  t.teleport(38, 43).use(bubble, 5);
  return parts;
}

function octopusParts(t: Turtle) {
  t.penSize(1.3);
  const [right, left] = [false, true].map((mirror) => rig(t, { mirror }, hindArms));
  t.use(octopusBody);
  for (const mirror of [false, true]) t.local({ mirror }, suckers);
  return { left, right, ...octopusFace(t) };
}

function deepWater(t: Turtle): void {
  backdrop(t, '#251c5c');
  t.teleport(0, 4).dot(96, '#2f246e').dot(74, '#3b2d82');
  t.local({ x: -44, y: -46 }, () => kelp(t, '#34458f'));
  t.local({ x: 44, y: -46, mirror: true }, () => kelp(t, '#34458f'));
  seabed(t, -44, '#191243');
  spots(t, '#9fe8ff', 1.8, [-28, 44], [30, 39], [-46, 35], [46, 37]);
}

function hindArms(t: Turtle) {
  return { arm: hinge(t, 18, -4, raisedArm), leg: hinge(t, 15, -15, loweredArm) };
}

function raisedArm(t: Turtle): void {
  t.color(OCTOPUS.edge, OCTOPUS.far).fill(() => {
    t.teleport(14, 2).curveTo(34, 11, [27, -5], [38, 0]).curveTo(39, 31, [30, 21], [31, 31]);
    t.curveTo(45, 21, [46, 31], [48, 24]).curveTo(43, 23, [43, 19], [41, 21]);
    t.curveTo(37, 24, [44, 28], [37, 29]).curveTo(42, 11, [37, 19], [41, 16]).curveTo(14, -9, [47, -5], [30, -13]);
  });
  spots(t, OCTOPUS.skin, 3, [30, -5], [36, -2], [40, 4], [38, 11], [35, 18]);
}

function loweredArm(t: Turtle): void {
  t.color(OCTOPUS.edge, OCTOPUS.far).fill(() => {
    t.teleport(20, -14).curveTo(37, -37, [22, -28], [28, -41]).curveTo(39, -39, [40, -35], [41, -37]);
    t.curveTo(9, -16, [29, -49], [15, -37]);
  });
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

function octopusFace(t: Turtle) {
  t.penColor('#fb6aa0').teleport(-15, 2).dot(6).teleport(15, 2).dot(6);
  for (const x of [-10, 10]) t.teleport(x, 13).use(shutEye, 14, OCTOPUS.edge);
  const eyes = hinge(t, 0, 14, () => {
    t.teleport(-10, 13).use(eye, 14, OCTOPUS.edge, 1).teleport(10, 13).use(eye, 14, OCTOPUS.edge, 0.5);
  });
  t.penSize(1.3).penColor(OCTOPUS.edge);
  const brows = hinge(t, 0, 24, () => {
    t.teleport(-15, 23).curveTo(-8, 25, [-12, 26]).teleport(15, 23).curveTo(8, 25, [12, 26]);
  });
  const laugh = t.group(() => t.local({ y: 2, scale: 1.2 }, grin));
  const smile = t.group(() => t.penSize(1.6).teleport(-7, 1).curveTo(7, 1, [-4, -6], [4, -6]));
  swap(t, laugh, smile);
  return { eyes, brows, smile, laugh };
}
