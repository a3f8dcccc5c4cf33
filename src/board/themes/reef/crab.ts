import type { Group } from '../../../turtle/animation.ts';
import type { Turtle } from '../../../turtle/turtle.ts';
import type { Token } from '../../theme.ts';
import { blink, cheer, hinge, rig, SPRING, swing } from './motion.ts';
import { backdrop, eye, grin, patch, seabed, shutEye, spots, tube } from './parts.ts';

const CRAB = { edge: '#7d1a1c', shade: '#cc3229', skin: '#f04e37', light: '#ffa183' };

/** A crab, showing off its claws on the sand. */
export const crab: Token = {
  name: 'Crab',
  draw: crabOnBeach,

  // Snip, snap: one claw and then the other, twice.
  land(t) {
    const { leftClaw, rightClaw, brows } = crabOnBeach(t);
    t.together(
      () => snap(t, rightClaw.thumb, 2),
      () => snap(t.wait(0.08), leftClaw.thumb, 2),
      () => t.animate(brows, { y: 34 }, { seconds: 0.08 }).wait(0.4).animate(brows, { y: 31 }, { seconds: 0.08 }),
    );
  },

  // It hops from side to side, clicking its claws like castanets.
  win(t) {
    const { whole, leftClaw, rightClaw, leftSide, rightSide, eyes, mouth } = crabOnBeach(t);
    const kick = { seconds: 0.17, back: true, repeat: 3 };
    t.animate(whole, { y: -8, scaleY: 0.82 }, { seconds: 0.12 });
    t.together(
      () => {
        for (const side of [-1, 1, -1]) hop(t, whole, side);
        t.animate(whole, { x: 0, y: 0, scale: 1, scaleY: 1 }, { seconds: 0.2, ease: 'ease-out' });
      },
      () => snap(t, leftClaw.thumb, 5),
      () => snap(t, rightClaw.thumb, 5),
      () => swing(t, leftClaw.whole, 0.17, 8, 0, -22, 0, 8, 0),
      () => swing(t, rightClaw.whole, 0.17, -22, 0, 8, 0, -22, 0),
      () => t.animate(leftSide.legs, { heading: 18 }, kick),
      () => t.animate(rightSide.legs, { heading: 18 }, kick),
      () => blink(t, eyes, 0.96),
      () => t.animate(mouth, { scale: 1.3 }, { seconds: 0.6, ease: SPRING, back: true }),
      () => cheer(t.wait(0.04), [14, -32], [-8, 33]),
      () => cheer(t.wait(0.48), [-26, -31], [8, 33]),
    );
  },
};

/** Opens a claw wide, and then shuts it fast. */
function snap(t: Turtle, thumb: Group, times: number): void {
  for (let i = 0; i < times; i++) {
    t.animate(thumb, { heading: 10 }, { seconds: 0.1, ease: 'ease-out' });
    t.animate(thumb, { heading: -23 }, { seconds: 0.04, ease: 'ease-in' }).wait(0.06);
  }
  t.animate(thumb, { heading: 0 }, { seconds: 0.08 });
}

/** Up, down, and a squash as it lands. `side` is -1 for left and 1 for right. */
function hop(t: Turtle, body: Group, side: number): void {
  const inTheAir = { x: 0, y: 5, heading: -12 * side, scale: 0.8, scaleY: 1.05 };
  t.animate(body, inTheAir, { seconds: 0.14, ease: 'ease-out' });
  t.animate(body, { x: 6 * side, y: -8, heading: 0, scaleY: 1 }, { seconds: 0.12, ease: 'ease-in' });
  t.animate(body, { y: -11, scaleY: 0.86 }, { seconds: 0.04 }).wait(0.04);
}

function crabOnBeach(t: Turtle) {
  t.use(beach);
  return rig(t, {}, crabParts);
}

function crabParts(t: Turtle) {
  t.penSize(1.4);
  const [rightSide, leftSide] = [false, true].map((mirror) => rig(t, { mirror }, crabLimbs));
  const rightClaw = rig(t, { x: 33, y: 14 }, claw);
  const leftClaw = rig(t, { x: -33, y: 10, mirror: true }, claw);
  t.use(crabShell);
  return { leftClaw, rightClaw, leftSide, rightSide, ...crabFace(t) };
}

function beach(t: Turtle): void {
  const shore = () => t.teleport(-52, 34).curveTo(0, 39, [-34, 26], [-20, 41]).curveTo(52, 36, [20, 37], [34, 27]);
  backdrop(t, '#ffeebb');
  t.local({ y: -3 }, () => t.penSize(5).penColor('#f8dfa0').use(shore));
  patch(t, '#86d5ea', () => shore().setY(52).setX(-52));
  t.penSize(3).penColor('white').use(shore);
  t.penSize(1).teleport(-20, 45).curveTo(-6, 46, [-13, 47]).teleport(6, 45).curveTo(15, 43, [11, 45]);
  seabed(t, -24, '#fcdf9a');
  patch(t, '#edc377', () => t.teleport(0, -32).ellipse(76, 14));
  spots(t, '#dfa85a', 2.4, [-27, -45], [-5, -44], [27, -46], [-45, -31]);
  t.local({ x: 41, y: -42, heading: 20 }, starfish);
  t.local({ x: -39, y: -46, heading: 15 }, scallop);
}

function starfish(t: Turtle): void {
  t.penSize(1.6).color('#f2905e');
  t.fill(() => t.star(5, 5));
  t.dot(1.6, '#ffeebb');
}

function scallop(t: Turtle): void {
  t.penSize(0.8).color('#d98a78', '#fff3ec');
  t.fill(() => t.goto(-5, 4).curveTo(5, 4, [-5, 10], [5, 10]).goto(0, 0));
  t.goto(-2, 6).teleport(0, 0).goto(2, 6);
}

function crabLimbs(t: Turtle) {
  const legs = hinge(t, 18, -14, crabLegs);
  tube(t, 8, CRAB.edge, CRAB.shade, () => t.teleport(20, -2).curveTo(33, 13, [34, 0]));
  tube(t, 6, CRAB.edge, CRAB.skin, () => t.teleport(8, 4).curveTo(10, 18, [8, 12]));
  return { legs };
}

function crabLegs(t: Turtle): void {
  t.color(CRAB.edge, CRAB.shade).fill(() => {
    t.teleport(24, -6).curveTo(41, -8, [34, -3]).curveTo(46, -23, [48, -14]);
    t.curveTo(38, -13, [43, -16]).goto(24, -13);
    t.teleport(24, -14).curveTo(36, -19, [32, -14]).curveTo(38, -34, [42, -26]);
    t.curveTo(32, -23, [36, -27]).goto(20, -20);
    t.teleport(18, -20).curveTo(27, -27, [25, -22]).curveTo(24, -39, [30, -34]);
    t.curveTo(21, -29, [24, -32]).goto(12, -24);
  });
}

function claw(t: Turtle) {
  const thumb = hinge(t, 0, -3, clawThumb);
  t.local({}, clawFinger);
  return { thumb };
}

/** Its root reaches in under the finger, so that no gap opens when it turns. */
function clawThumb(t: Turtle): void {
  const outline = () => {
    t.teleport(5, 11).goto(0, 12).curveTo(-10, 23, [-5, 14], [-7, 18]).curveTo(0, -3, [-17, 12], [-12, -3]);
  };
  patch(t, CRAB.skin, outline);
  patch(t, CRAB.shade, () => {
    t.teleport(-12, 6).curveTo(0, -3, [-9, -3]).goto(3, 2).goto(0, 2).curveTo(-12, 6, [-4, 1.5], [-8.4, 2.8]);
  });
  t.penColor(CRAB.edge).use(outline);
}

function clawFinger(t: Turtle): void {
  const outline = () => t.teleport(0, -3).curveTo(-1, 29, [17, -2], [19, 24]).curveTo(0, 12, [4, 21], [3, 15]);
  patch(t, CRAB.skin, outline);
  patch(t, CRAB.shade, () => t.teleport(0, -3).curveTo(13, 12, [12, -1]).curveTo(0, 2, [9.7, 6], [5, 2.7]));
  t.penColor(CRAB.edge).use(outline);
  t.penSize(2).penColor(CRAB.light).teleport(6, 22).curveTo(9, 14, [9, 19]);
}

function crabShell(t: Turtle): void {
  const underside = () => t.curveTo(0, -30, [30, -21], [16, -30]).curveTo(-31, -7, [-16, -30], [-30, -21]);
  const outline = () => {
    t.teleport(-31, -7).curveTo(-30, 1, [-33, -2]).curveTo(-25, 2, [-28, 3]).curveTo(-18, 7, [-24, 8]);
    t.curveTo(18, 7, [0, 14]).curveTo(25, 2, [24, 8]).curveTo(30, 1, [28, 3]).curveTo(31, -7, [33, -2]);
    underside();
  };
  patch(t, CRAB.skin, outline);
  patch(t, CRAB.shade, () => {
    t.teleport(31, -7);
    underside();
    t.curveTo(31, -7, [-22, -29], [22, -29]);
  });
  t.penColor(CRAB.edge).use(outline);
  spots(t, CRAB.light, 2.6, [14, 3], [19, 0], [13, -1]);
  t.penSize(2.4).penColor(CRAB.light).teleport(-22, -1).curveTo(-10, 5, [-17, 4]);
}

function crabFace(t: Turtle) {
  t.teleport(-10, 21).use(eyelid).teleport(10, 22).use(eyelid);
  const eyes = hinge(t, 0, 22, () => {
    t.teleport(-10, 21).use(eye, 13, 'transparent', 1).teleport(10, 22).use(eye, 13, 'transparent', 0);
  });
  const brows = hinge(t, 0, 31, () => {
    t.penColor(CRAB.edge).teleport(-14, 30).curveTo(-7, 31, [-11, 32]).teleport(6, 32).curveTo(13, 32, [10, 35]);
  });
  t.penColor('#ff8a73').teleport(-16, -10).dot(7).teleport(16, -10).dot(7);
  const mouth = hinge(t, 0, -7, () => t.local({ y: -6, scale: 1.25 }, grin));
  return { eyes, brows, mouth };
}

/** The ball on the end of a stalk. It keeps its rim while the eye shuts. */
function eyelid(t: Turtle): void {
  t.dot(15, CRAB.edge).dot(12, CRAB.light).use(shutEye, 9, CRAB.edge);
}
