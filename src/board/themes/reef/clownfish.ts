import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { eye } from './face.ts';
import { patch } from './paint.ts';
import { backdrop, bubble, sunbeams } from './scenery.ts';

const FISH = { edge: '#47190f', shade: '#ee6414', skin: '#ff8a1f', light: '#ffb85c', stripe: '#fffaf0' };

/** A clownfish, out for a swim above its anemone. */
export const clownfish: Token = {
  name: 'Clownfish',
  draw(t) {
    backdrop(t, '#1b6fc4');
    sunbeams(t, '#8fdcff28');
    t.use(anemone);
    t.penSize(1.5);
    t.local({ y: 3 }, () => {
      t.use(fishFins);
      t.use(fishBody);
      t.use(fishStripes);
      t.penColor(FISH.edge).use(fishOutline);
      t.use(sideFin);
      t.use(fishFace);
    });
    t.teleport(-42, 29).use(bubble, 5);
    t.teleport(-35, 40).use(bubble, 8);
  },
};

function anemone(t: Turtle): void {
  t.penSize(6).penColor('#5a62c9');
  for (let x = -45; x <= 45; x += 15)
    t.teleport(x, -52).curveTo(x + 2, -37 + Math.abs(x) / 5, [x + 6, -44], [x - 3, -40]);
  t.penColor('#c485dd');
  for (const [x, height] of [
    [-47, 17],
    [-36, 21],
    [-25, 14],
    [-12, 10],
    [2, 11],
    [15, 12],
    [28, 17],
    [39, 22],
    [49, 16],
  ]) {
    t.teleport(x + 1, -52)
      .curveTo(x - 2, height - 52, [x - 4, -46], [x + 3, height - 58])
      .dot(5, '#fbd0ee');
  }
}

function fishFins(t: Turtle): void {
  t.color(FISH.edge, FISH.shade).fill(() => {
    t.teleport(-18, 23).curveTo(7, 28, [-14, 39], [2, 39]).curveTo(24, 10, [19, 37], [32, 22]);
    t.teleport(8, -17).curveTo(23, -8, [20, -33], [32, -18]);
    t.teleport(-14, -20).curveTo(-1, -20, [-9, -37], [5, -33]);
  });
  t.fillColor(FISH.skin).fill(() => {
    t.teleport(28, 7).curveTo(44, 16, [34, 14], [41, 21]).curveTo(44, -16, [49, 7], [49, -7]);
    t.curveTo(28, -7, [41, -21], [34, -14]);
  });
  t.penSize(1.2).penColor(FISH.shade);
  t.teleport(33, 4).goto(42, 11).teleport(34, 0).goto(44, 0).teleport(33, -4).goto(42, -11);
  t.penColor(FISH.light).teleport(-9, 26).goto(-7, 32).teleport(-2, 26).goto(0, 31).teleport(16, 19).goto(20, 25);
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
    t.teleport(-9, -4).curveTo(7, -5, [-3, -1], [6, 1]).curveTo(-9, -9, [7, -17], [-3, -17]);
  });
  t.penSize(1).penColor(FISH.shade).teleport(-5, -6).goto(3, -5).teleport(-5, -8).goto(1, -11);
}

function fishFace(t: Turtle): void {
  t.teleport(-29, 6).use(eye, 12, FISH.edge, -1);
  t.teleport(-24, -7).dot(6, '#ff6a4d');
  t.color(FISH.edge, '#8a1f2b').fill(() => {
    t.teleport(-43, -4).curveTo(-31, -5, [-37, -7]).curveTo(-43, -4, [-32, -13], [-41, -13]);
  });
}
