// An owl that blinks: `animate` squeezes its eyes with `scaleY`, and `back` opens them again.
import { draw, type Gradient, type Program, type Turtle } from 'turtleboard';

const fade = (from: number, to: number, ...colors: string[]): Gradient => ({ from: [0, from], to: [0, to], colors });
const bothSides = (t: Turtle, half: Program) => t.local({}, half).local({ mirror: true }, half);

function night(t: Turtle) {
  t.dot(500, { center: [0, 0], radius: 250, colors: ['#a9d6d070', '#a9d6d000'], stops: [0.5, 1] });
  for (let i = 0; i < 90; i++) t.teleport(t.random(-300, 300), t.random(-90, 180)).dot(t.random(0.8, 2.6), '#fff1d4');
  t.teleport(0, 0).dot(310, fade(150, -150, '#fffbe6', '#c5dbd0'));
  for (const [row, color] of ['#3f7c8c', '#265a74', '#173c5c'].entries()) {
    for (let x = -310; x < 330; x += 42) t.teleport(x, x ** 2 / 1000 - 188 - row * 28).dot(t.random(55, 90), color);
  }
}

function leaf(t: Turtle) {
  t.fillColor(fade(-8, 10, '#1f6a6c', '#7cc9a4')).fill(() => t.curveTo(46, 0, [20, 22]).curveTo(0, 0, [24, -18]));
}

function branch(t: Turtle) {
  t.fillColor(fade(-105, -150, '#4a2c3d', '#1b1228')).teleport(-300, -130);
  t.fill(() => t.curveTo(240, -85, [-120, -85], [100, -145]).curveTo(-300, -165, [110, -170], [-120, -110]));
  for (const heading of [-25, 30, 85]) t.local({ x: 232, y: -89, heading }, leaf);
  for (const heading of [70, 125]) t.local({ x: -200, y: -115, heading }, leaf);
}

function breast(t: Turtle) {
  t.dot(160, fade(60, -70, '#d2915e', '#fbe3b8', '#e8b078'));
  t.penDown().penSize(2.5).penColor('#b8683f');
  for (let y = 30; y > -70; y -= 15) {
    for (let x = -66 + (y % 2) * 10; x < 60; x += 20) t.teleport(x, y).curveTo(x + 12, y, [x + 6, y - 10]);
  }
}

function body(t: Turtle) {
  t.fillColor('#7c4036').fill(() => t.ellipse(156, 170));
  t.local({ clip: (t) => t.ellipse(116, 152) }, breast);
  bothSides(t, () => {
    t.fillColor(fade(50, -70, '#9a5238', '#40222f')).teleport(66, 60);
    t.fill(() => t.curveTo(66, -76, [106, 16], [94, -46]).curveTo(66, 60, [44, -30], [40, 30]));
    for (const x of [16, 25, 34]) t.fillColor('#f5a83c').fill(() => t.teleport(x, -84).ellipse(9, 20));
  });
}

function head(t: Turtle) {
  t.fillColor(fade(70, -50, '#c97745', '#96503a')).teleport(-1, 50);
  t.fill(() => t.curveTo(82, 76, [50, 50]).curveTo(78, 34, [90, 52]).curveTo(-1, -54, [102, -22], [70, -54]));
  t.teleport(38, 0).dot(76, { center: [38, 0], radius: 38, colors: ['#d9955e', '#fff1d4'], stops: [0.6, 0.9] });
  t.fillColor('#f08a24').fill(() => t.teleport(-1, -17).curveTo(-1, -42, [16, -17], [9, -32]));
}

function eye(t: Turtle) {
  t.dot(52, '#2b1c33').dot(46, fade(20, -20, '#ee8420', '#ffdb5e'));
  t.dot(32, '#1b1228').teleport(-7, 8).dot(11, 'white').teleport(8, -7).dot(4, 'white');
}

function owl(t: Turtle) {
  t.penUp().local({ y: 20 }, night).use(branch).local({ y: -36 }, body).teleport(0, 44);
  // Both groups start at one point, so they tilt as one.
  const face = t.group(() => t.use(bothSides, head));
  const eyes = t.group(() => t.local({ x: -38, y: 44 }, eye).local({ x: 38, y: 44 }, eye));
  const blink = (repeat: number) => t.wait(0.8).animate(eyes, { scaleY: 0.06 }, { seconds: 0.14, back: true, repeat });
  const tilt = (heading: number) => t.together(...[face, eyes].map((part) => () => t.animate(part, { heading })));
  for (const heading of [-10, 12]) {
    blink(1).wait(0.4);
    tilt(heading);
  }
  blink(2).wait(0.5);
}

export default draw(owl, { width: 600, height: 400, background: fade(200, -200, '#121a42', '#2c6078'), title: 'Owl' });
