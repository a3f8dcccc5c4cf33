import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { eye, grin } from './face.ts';
import { patch, tube } from './paint.ts';
import { backdrop, seabed } from './scenery.ts';

const CRAB = { edge: '#7d1a1c', shade: '#cc3229', skin: '#f04e37', light: '#ffa183' };

/** A crab, showing off its claws on the sand. */
export const crab: Token = {
  name: 'Crab',
  draw(t) {
    t.use(beach);
    t.penSize(1.4);
    for (const mirror of [false, true]) t.local({ mirror }, crabLimbs);
    t.local({ x: 33, y: 14 }, claw);
    t.local({ x: -33, y: 10, mirror: true }, claw);
    t.use(crabShell);
    t.use(crabFace);
  },
};

function beach(t: Turtle): void {
  backdrop(t, '#ffeab0');
  patch(t, '#a9e6dc', () => {
    t.teleport(-52, 36).curveTo(0, 40, [-34, 26], [-20, 42]).curveTo(52, 38, [20, 38], [34, 28]).setY(52).setX(-52);
  });
  t.penSize(3)
    .penColor('white')
    .teleport(-52, 36)
    .curveTo(0, 40, [-34, 26], [-20, 42])
    .curveTo(52, 38, [20, 38], [34, 28]);
  seabed(t, -24, '#fbd98c');
  patch(t, '#e9bb6c', () => t.teleport(0, -32).ellipse(76, 14));
  t.penColor('#dfa85a').teleport(-40, -44).dot(3).teleport(-34, -46).dot(2).teleport(-6, -45).dot(2);
  t.penSize(1.5)
    .color('#f08a5d')
    .teleport(40, -43)
    .left(20)
    .fill(() => t.star(5, 5))
    .right(20);
}

function crabLimbs(t: Turtle): void {
  t.color(CRAB.edge, CRAB.shade).fill(() => {
    t.teleport(24, -6).curveTo(41, -8, [34, -3]).curveTo(46, -23, [48, -14]).curveTo(38, -13, [43, -16]).goto(24, -13);
    t.teleport(24, -14)
      .curveTo(36, -19, [32, -14])
      .curveTo(38, -34, [42, -26])
      .curveTo(32, -23, [36, -27])
      .goto(20, -20);
    t.teleport(18, -20)
      .curveTo(27, -27, [25, -22])
      .curveTo(24, -39, [30, -34])
      .curveTo(21, -29, [24, -32])
      .goto(12, -24);
  });
  tube(t, 8, CRAB.edge, CRAB.shade, () => t.teleport(20, -2).curveTo(33, 13, [34, 0]));
  tube(t, 6, CRAB.edge, CRAB.skin, () => t.teleport(8, 4).curveTo(10, 18, [8, 12]));
}

function claw(t: Turtle): void {
  const outline = () => {
    t.teleport(0, -3).curveTo(-1, 29, [17, -2], [19, 24]).curveTo(0, 12, [4, 21], [3, 15]);
    t.curveTo(-10, 23, [-5, 14], [-7, 18]).curveTo(0, -3, [-17, 12], [-12, -3]);
  };
  patch(t, CRAB.skin, outline);
  patch(t, CRAB.shade, () =>
    t.teleport(-12, 6).curveTo(0, -3, [-9, -3]).curveTo(13, 12, [12, -1]).curveTo(-12, 6, [7, 1], [-4, -1]),
  );
  t.penColor(CRAB.edge).use(outline);
  t.penSize(2).penColor(CRAB.light).teleport(6, 22).curveTo(9, 14, [9, 19]);
}

function crabShell(t: Turtle): void {
  const outline = () => {
    t.teleport(-30, -8).curveTo(30, -8, [-27, 15], [27, 15]);
    t.curveTo(0, -30, [30, -21], [16, -30]).curveTo(-30, -8, [-16, -30], [-30, -21]);
  };
  patch(t, CRAB.skin, outline);
  patch(t, CRAB.shade, () => {
    t.teleport(30, -8).curveTo(0, -30, [30, -21], [16, -30]).curveTo(-30, -8, [-16, -30], [-30, -21]);
    t.curveTo(30, -8, [-22, -29], [22, -29]);
  });
  t.penColor(CRAB.edge).use(outline);
  t.penSize(2.4).penColor(CRAB.light).teleport(-23, -4).curveTo(-11, 4, [-19, 2]);
  t.teleport(13, 2).dot(2.6).teleport(18, 0).dot(2);
}

function crabFace(t: Turtle): void {
  t.teleport(-10, 21).use(eye, 13, CRAB.edge, 1);
  t.teleport(10, 22).use(eye, 13, CRAB.edge, -1);
  t.penColor('#ff8a73').teleport(-16, -10).dot(7).teleport(16, -10).dot(7);
  t.local({ y: -6, scale: 1.25 }, grin);
}
