import type { Group } from '../../../turtle/animation.ts';
import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { blink, cheer, hinge, rig, SPRING, swing } from './motion.ts';
import { backdrop, bubble, coral, eye, grin, kelp, minnow, patch, seabed, shutEye, sunbeams } from './parts.ts';

const FISH = { edge: '#47190f', shade: '#ee6414', skin: '#ff8a1f', light: '#ffb85c', stripe: '#fffaf0' };

/** The fish is drawn level, in a frame that lifts its nose. */
const NOSE_UP = { x: -1, y: 4, heading: -10 };

/** A clownfish, out for a swim above its anemone. */
export const clownfish: Token = {
  name: 'Clownfish',
  draw: fishInOpenWater,

  // It flicks its tail, purses its lips and blows a bubble.
  land(t) {
    const { tail, mouth } = fishInOpenWater(t);
    t.together(
      () => flick(t, tail, 2),
      () => {
        t.animate(mouth, { scaleX: 0.55 }, { seconds: 0.08 }).wait(0.2);
        t.animate(mouth, { scaleX: 1 }, { seconds: 0.12, ease: SPRING });
      },
      () => t.wait(0.04).local({ x: -39, y: 2 }, blowBubble),
    );
  },

  // It backs up, loops the loop, and laughs.
  win(t) {
    const { whole, tail, fin, mouth, eyes } = fishInOpenWater(t);
    t.together(
      () => {
        t.animate(whole, { x: 5, y: -3, heading: 16, scale: 0.86 }, { seconds: 0.2 });
        t.together(
          () => t.animate(whole, { heading: -368 }, { seconds: 0.72 }),
          () => {
            t.animate(whole, { x: -12, y: 2, scale: 0.7 }, { seconds: 0.24 });
            t.animate(whole, { x: 5, y: 10 }, { seconds: 0.2 });
            t.animate(whole, { x: 0, y: -2, scale: 0.88 }, { seconds: 0.28 });
          },
        );
        swing(t, whole, 0.16, -352, -366);
        t.animate(whole, { y: 0, heading: -360, scale: 1 }, { seconds: 0.24 });
      },
      () => flick(t.wait(0.16), tail, 6),
      () => swing(t.wait(0.76), fin, 0.12, 35, -20, 35, -20, 20, 0),
      () => blink(t.wait(0.64), eyes, 0.6),
      () => t.wait(0.76).animate(mouth, { scale: 1.25 }, { seconds: 0.36, ease: SPRING, back: true }),
      () => cheer(t.wait(0.76), [-27, 31], [30, 31], [14, -33], [-26, -28]),
    );
  },
};

/** A tail beats from side to side, so from here it seems to narrow. */
function flick(t: Turtle, tail: Group, repeat: number): void {
  t.animate(tail, { scaleX: 0.55, heading: 14 }, { seconds: 0.1, back: true, repeat });
}

function blowBubble(t: Turtle): void {
  const blown = t.group(() => t.dot(14, '#9fdcffc0').use(bubble, 14));
  t.animate(blown, { scale: 0 }, { seconds: 0 });
  t.animate(blown, { x: -3, y: 1, scale: 1 }, { seconds: 0.16, ease: 'ease-out' });
  t.together(
    () => t.animate(blown, { y: 34 }, { seconds: 0.28, ease: 'ease-in' }),
    () => t.wait(0.16).animate(blown, { x: 12 }, { seconds: 0.12, ease: 'ease-in' }),
  );
  t.animate(blown, { scale: 1.6, opacity: 0 }, { seconds: 0.08 });
}

function fishInOpenWater(t: Turtle) {
  t.use(openWater);
  t.local({ x: -32, y: -52 }, anemone);
  const parts = rig(t, {}, fishParts);
  t.teleport(-43, 33).use(bubble, 5);
  t.teleport(-35, 41).use(bubble, 7);
  return parts;
}

function fishParts(t: Turtle) {
  t.penSize(1.5).local(NOSE_UP, fishFins);
  const tail = hinge(t, 27, -1, () => t.local(NOSE_UP, fishTail));
  t.local(NOSE_UP, fishBody).local(NOSE_UP, fishStripes);
  t.penColor(FISH.edge).local(NOSE_UP, fishOutline);
  const fin = hinge(t, -7, -2, () => t.local(NOSE_UP, sideFin));
  t.local(NOSE_UP, fishFace);
  const eyes = hinge(t, -28, 15, () => t.local(NOSE_UP, fishEye));
  const mouth = hinge(t, -39, 5, () => t.local(NOSE_UP, fishMouth));
  return { tail, fin, eyes, mouth };
}

function openWater(t: Turtle): void {
  backdrop(t, '#1f78cf');
  t.local({ mirror: true }, () => sunbeams(t, '#8fdcff28'));
  seabed(t, -34, '#1a65b8');
  t.local({ x: 40, y: -52, scale: 0.6 }, () => kelp(t, '#2fb5b0'));
  t.local({ x: 35, y: -52, scale: 0.45, mirror: true }, () => kelp(t, '#2fb5b0'));
  t.local({ x: 16, y: -51, scale: 0.75 }, () => coral(t, '#4a97e0'));
  t.teleport(36, 42).left(180).use(minnow, '#175cab').teleport(43, 34).use(minnow, '#175cab');
}

/** A fan of soft tentacles, with darker ones behind. */
function anemone(t: Turtle): void {
  for (const angle of [12, 40, 68, 96, 124]) t.local({ heading: angle }, () => tentacle(t, 29, '#8a6ad6'));
  for (const angle of [26, 54, 82, 110, 138]) t.local({ heading: angle }, () => tentacle(t, 22, '#d494e6'));
}

function tentacle(t: Turtle, length: number, color: string): void {
  t.penSize(4.6).penColor(color);
  t.curveTo(length, 1, [length / 2, 4], [length * 0.7, -4]).dot(3.2, '#efc2f2');
}

function fishFins(t: Turtle): void {
  t.color(FISH.edge, FISH.shade).fill(() => {
    t.teleport(-18, 23).curveTo(7, 28, [-14, 39], [2, 39]).curveTo(24, 10, [19, 37], [32, 22]);
    t.teleport(8, -17).curveTo(23, -8, [20, -33], [32, -18]);
    t.teleport(-14, -20).curveTo(-1, -20, [-9, -37], [5, -33]);
  });
  t.penSize(1.2).penColor(FISH.light);
  t.teleport(-9, 26).goto(-7, 32).teleport(-2, 26).goto(0, 31).teleport(16, 19).goto(20, 25);
}

function fishTail(t: Turtle): void {
  t.color(FISH.edge, FISH.skin).fill(() => {
    t.teleport(28, 7).curveTo(44, 16, [34, 14], [41, 21]).curveTo(44, -16, [49, 7], [49, -7]);
    t.curveTo(28, -7, [41, -21], [34, -14]);
  });
  t.penSize(1.2).penColor(FISH.shade);
  t.teleport(33, 4).goto(42, 11).teleport(34, 0).goto(44, 0).teleport(33, -4).goto(42, -11);
}

function fishOutline(t: Turtle): void {
  t.teleport(-45, 0).curveTo(-22, 23, [-44, 10], [-35, 20]).curveTo(12, 20, [-10, 27], [2, 25]);
  t.curveTo(31, 8, [20, 16], [25, 10]).curveTo(31, -8, [34, 0]).curveTo(12, -19, [25, -10], [20, -15]);
  t.curveTo(-22, -22, [2, -24], [-10, -25]).curveTo(-45, 0, [-35, -19], [-46, -10]);
}

function fishBody(t: Turtle): void {
  patch(t, FISH.skin, fishOutline);
  patch(t, FISH.shade, () => {
    t.teleport(31, -8).curveTo(12, -19, [25, -10], [20, -15]).curveTo(-22, -22, [2, -24], [-10, -25]);
    t.curveTo(-41, -11, [-35, -19]).curveTo(31, -2, [-22, -20], [8, -19]);
  });
  t.penSize(2.4).penColor(FISH.light);
  t.teleport(-38, 11).curveTo(-27, 18, [-34, 16]).teleport(-8, 21).curveTo(-1, 20, [-4, 21]);
}

function fishStripes(t: Turtle): void {
  t.color(FISH.edge, FISH.stripe).fill(() => {
    t.teleport(-22, 23).curveTo(-22, -22, [-14, 10], [-14, -8]).goto(-13, -23).curveTo(-13, 25, [-5, -8], [-5, 10]);
    t.teleport(3, 23).curveTo(1, 3, [7, 14], [2, 10]).curveTo(4, -22, [0, -5], [8, -12]);
    t.goto(12, -19).curveTo(12, 20, [17, -6], [16, 8]);
    t.teleport(25, 11).curveTo(25, -11, [28, 0]).goto(31, -8).curveTo(31, 8, [34, 0]);
  });
}

function sideFin(t: Turtle): void {
  t.color(FISH.edge, FISH.light).fill(() => {
    t.teleport(-5, -5).curveTo(10, -6, [0, -1], [9, 0]).curveTo(-5, -9, [10, -17], [0, -17]);
  });
  t.penSize(1).penColor(FISH.shade).teleport(-2, -6).goto(6, -5).teleport(-2, -8).goto(4, -11);
}

function fishFace(t: Turtle): void {
  t.teleport(-29, 6).use(shutEye, 12, FISH.edge);
  t.teleport(-23, -6).dot(6, '#ff6547');
}

function fishEye(t: Turtle): void {
  t.teleport(-29, 6).use(eye, 12, FISH.edge, -1);
}

function fishMouth(t: Turtle): void {
  t.local({ x: -35, y: -5, heading: 4, scale: 0.8 }, grin);
}
