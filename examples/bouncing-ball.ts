// A bouncing ball: `group` gathers it, `animate` moves it, `together` combines moves and `marker` names each bounce.
import { type Color, draw, type Ease, type Turtle } from 'turtleboard';

const RADIUS = 34;
const FLOOR = -110;
const BOUNCES = [
  { from: -255, to: -85, height: 250 },
  { from: -85, to: 50, height: 160 },
  { from: 50, to: 155, height: 95 },
  { from: 155, to: 230, height: 50 },
];

// These two easings make a true parabola, as gravity does.
const SLOWING: Ease = [1 / 3, 2 / 3, 2 / 3, 1];
const FALLING: Ease = [1 / 3, 0, 2 / 3, 1 / 3];

function beachBall(t: Turtle) {
  for (const color of ['#f2414f', 'white', '#1e90e8', 'white', '#ffc933', 'white']) {
    t.fillColor(color).fill(() => t.forward(RADIUS).left(90).circle(RADIUS, 60).goto(0, 0));
    t.right(90);
  }
  t.dot(13, 'white').penDown().penSize(2).penColor('#27306e');
  t.ellipse(2 * RADIUS, 2 * RADIUS);
}

function cloud(t: Turtle) {
  t.fillColor('white').fill(() => t.rectangle(110, 28, 14));
  t.teleport(-15, 14).dot(50, 'white').teleport(20, 10).dot(38, 'white');
}

function starfish(t: Turtle) {
  t.color('#ff7f5c').penDown().penSize(5);
  t.fill(() => t.star(5, 16));
}

function band(t: Turtle, height: number, color: Color) {
  t.fillColor(color).fill(() => t.rectangle(600, height));
}

function beach(t: Turtle) {
  t.teleport(215, 120).dot(120, '#fff3b070').dot(80, '#ffd84d');
  t.teleport(-60, 140).use(cloud).teleport(95, 70).use(cloud);
  t.teleport(0, -60).use(band, 70, '#45b8e0');
  t.teleport(0, -140).use(band, 120, '#ffe3a1');
  t.fillColor('white');
  for (let x = -300; x <= 300; x += 60) t.teleport(x, -80).fill(() => t.ellipse(80, 10));
  t.teleport(-160, -168).left(20).use(starfish);
}

/** The dotted path of one bounce. */
function trail(t: Turtle, length: number, height: number) {
  const dots = Math.round(height / 10) + 6;
  for (let i = 0; i < dots; i++) {
    const part = i / dots;
    t.teleport(length * part, 4 * height * part * (1 - part)).dot(5, '#27306e70');
  }
}

function bouncingBall(t: Turtle) {
  t.penUp().use(beach);
  for (const { from, to, height } of BOUNCES) t.teleport(from, FLOOR).use(trail, to - from, height);

  t.fillColor('#b9853f60').teleport(BOUNCES[0].from, FLOOR - RADIUS);
  const shadow = t.group(() => t.fill(() => t.ellipse(70, 14)));
  const ball = t.teleport(BOUNCES[0].from, FLOOR).group(() => t.use(beachBall));

  for (const [index, { from, to, height }] of BOUNCES.entries()) {
    const across = { seconds: (to - from) / 130, ease: 'linear' } as const;
    const up = { seconds: across.seconds / 2, ease: SLOWING };
    const down = { seconds: across.seconds / 2, ease: FALLING };
    t.together(
      () => t.animate(ball, { x: to, heading: -200 * (index + 1) }, across),
      () => t.animate(ball, { y: FLOOR + height }, up).animate(ball, { y: FLOOR }, down),
      () => t.animate(shadow, { x: to }, across),
      () => t.animate(shadow, { scale: 0.5 }, up).animate(shadow, { scale: 1 }, down),
    );
    t.marker(`Bounce ${index + 1}`);
  }
}

export default draw(bouncingBall, { width: 600, height: 400, background: '#d6f1ff', title: 'Bouncing ball' });
