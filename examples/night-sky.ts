// A scene from the same home-made shapes, with `random` to scatter the stars and plant the trees.
import { type Color, draw, type Turtle } from 'turtleboard';
import { moon, planet, rocket, sparkle } from './shapes.ts';

function hills(t: Turtle, color: Color) {
  t.fillColor(color).teleport(-300, 0).beginFill();
  for (let x = -150; x <= 300; x += 150) t.curveTo(x, t.random(-12, 12), [x - 75, t.random(15, 55)]);
  t.goto(300, -120).goto(-300, -120).endFill();
}

function pine(t: Turtle) {
  t.fillColor('#0b0d2e').fill(() => {
    for (let tier = 0; tier < 4; tier++) t.teleport(0, tier * 14).polygon(3, 26 - tier * 5);
  });
}

function stars(t: Turtle) {
  for (let i = 0; i < 160; i++) t.teleport(t.random(-295, 295), t.random(-90, 195)).dot(t.random(0.8, 2.8), '#dfe4ff');
  for (let x = -90; x < 160; x += 48) t.teleport(x, t.random(100, 185)).use(sparkle, t.random(5, 11));
  for (const x of [-260, -190, -120, 150, 210, 265]) t.teleport(x, t.random(-60, 10)).use(sparkle, t.random(4, 8));
}

function forest(t: Turtle) {
  t.speed(0);
  for (let x = -290; x < 300; x += t.random(22, 55)) t.local({ x, scale: t.random(0.6, 1.4) }, pine).wait(0.1);
}

function nightSky(t: Turtle) {
  // Each see-through circle brightens the horizon a little more.
  for (let size = 1100; size > 500; size -= 70) t.teleport(0, -440).dot(size, '#b04fc814');
  t.penUp().home().use(stars);
  t.teleport(-185, 100).dot(160, '#fff3cf10').dot(124, '#fff3cf18').use(moon, 46);
  t.local({ x: 210, y: 125, heading: -18, scale: 0.9 }, planet);

  t.penDown().penSize(3).penColor('#ffffff50').teleport(-90, -130).curveTo(8, -6, [-65, -60]).penUp();
  t.teleport(60, 36).setHeading(39).use(rocket);

  t.local({ y: -125 }, () => t.use(hills, '#332470'));
  t.local({ y: -170 }, () => t.use(hills, '#1c1750'));
  t.local({ y: -192 }, forest);
}

export default draw(nightSky, { width: 600, height: 400, background: '#12174a', speed: 6, title: 'Night sky' });
