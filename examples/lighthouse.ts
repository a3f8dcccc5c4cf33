// A postcard made of frames: `local` moves, scales, mirrors and clips whatever is drawn inside it.
import { type Color, draw, type Turtle } from 'turtleboard';

function sunset(t: Turtle) {
  const colors = ['#27306e', '#453a85', '#74469a', '#ad569c', '#e4708c', '#ff9a76', '#ffc477'];
  for (const [ring, color] of colors.entries()) t.dot(1000 - ring * 125, color);
  t.dot(90, '#fff3cf');
}

function beam(t: Turtle) {
  t.fillColor('#fff3b040');
  for (const spread of [60, 30]) t.teleport(0, 0).fill(() => t.goto(450, spread).goto(450, -spread));
}

/** A slice of the tower, which narrows as it rises. */
function stripe(t: Turtle, bottom: number, top: number, color: Color) {
  const [wide, narrow] = [36 - bottom / 10, 36 - top / 10];
  t.fillColor(color).teleport(-wide, bottom);
  t.fill(() => t.goto(wide, bottom).goto(narrow, top).goto(-narrow, top));
}

function tower(t: Turtle) {
  stripe(t, 0, 150, '#fff8ec');
  for (const y of [0, 60, 120]) stripe(t, y, y + 30, '#e5383b');
  t.fillColor('#27306e30').teleport(-36, 0);
  t.fill(() => t.goto(-16, 0).goto(-9, 150).goto(-21, 150));

  t.fillColor('#1d1f4d').teleport(0, 12);
  t.fill(() => t.rectangle(17, 34, 8));
  for (const y of [45, 105]) t.teleport(0, y).fill(() => t.rectangle(10, 16, 5));
}

function lamp(t: Turtle) {
  for (const mirror of [false, true]) t.local({ mirror }, beam);
  t.fillColor('#ffe66b').fill(() => t.rectangle(32, 32));
  t.dot(16, 'white').color('#1d1f4d');
  t.teleport(0, -16).fill(() => t.rectangle(60, 7, 3));
  t.teleport(-25, 15).fill(() => t.curveTo(25, 15, [0, 50]));
  t.teleport(0, 35).dot(7);
}

function rocks(t: Turtle) {
  t.fillColor('#2b2350').teleport(-120, -45).beginFill();
  t.curveTo(-62, -10, [-105, -2]).curveTo(62, -8, [-50, 8], [50, 8]).curveTo(115, -45, [100, -5]).endFill();
}

function waves(t: Turtle, color: Color) {
  t.fillColor(color).teleport(-320, 0).beginFill();
  for (let x = -280; x <= 320; x += 40) t.curveTo(x, 0, [x - 20, -14]);
  t.goto(320, -90).goto(-320, -90).endFill();
}

function gull(t: Turtle) {
  t.penDown().penSize(2.5).penColor('#fff8ec');
  for (const mirror of [false, true]) t.local({ mirror }, () => t.curveTo(18, 5, [7, 12]));
}

function seaside(t: Turtle) {
  t.local({ x: 140, y: -65 }, sunset);
  t.local({ y: -72 }, () => t.use(waves, '#4b86c6'));
  t.local({ x: -110, y: -68 }, () => t.use(tower).use(rocks));
  t.local({ x: -110, y: 100 }, lamp);
  t.local({ x: 20, y: -100 }, () => t.use(waves, '#2f63ab'));
  t.local({ y: -128 }, () => t.use(waves, '#1f4387'));
  t.local({ x: 90, y: 25, heading: 12 }, gull);
  t.local({ x: 135, y: 42, heading: -8, scale: 0.7 }, gull);
}

function postcard(t: Turtle) {
  // The sunset and the waves run far past the edges, and the clip trims them.
  t.penUp().local({ y: 25, clip: [560, 320] }, seaside);
  t.penColor('#27306e').teleport(0, -186);
  t.write('Greetings from Turtle Point', { size: 28, align: 'center', bold: true });
}

export default draw(postcard, { width: 600, height: 410, background: '#fff8ec', speed: 6, title: 'Lighthouse' });
