// A sunset on a lake: gradients paint the light, a cutout makes the crescent, and a clip makes the ripples.
import { draw, type Gradient, type Turtle } from 'turtleboard';

const fade = (from: number, to: number, ...colors: string[]): Gradient => ({ from: [0, from], to: [0, to], colors });
const glow = (radius: number, ...colors: string[]): Gradient => ({ center: [0, 0], radius, colors });

function night(t: Turtle) {
  t.local({ x: -170, y: 185, cutout: (t) => t.teleport(-11, 8).dot(54) }, () => t.dot(60, '#fff4d6'));
  for (let i = 0; i < 70; i++) t.teleport(t.random(-300, 300), 260 - i ** 2 / 40).dot(t.random(0.6, 2.4), '#fff4d6');
}

/** A range that rises to the east, and its reflection. */
function mountains(t: Turtle, slope: number, peak: string, mist: string) {
  for (const up of [slope, -slope * 0.7]) {
    t.fillColor(up > 0 ? fade(300 * up, 0, peak, mist) : fade(300 * up, 0, '#5c248020', '#7d247860'));
    t.teleport(0, 0).beginFill();
    for (let x = 5; x <= 400; x += 5) t.goto(x, x * up * (1 - Math.abs(Math.sin(x / 33 + slope * 9)) / 3));
    t.setY(0).endFill();
  }
}

function shore(t: Turtle, slope: number) {
  t.use(mountains, slope, '#7d3f86', '#f58f7a');
  t.teleport(55, 0).use(mountains, slope * 0.55, '#3b2468', '#96487f');
}

function ripples(t: Turtle) {
  for (let i = 1; i < 17; i++) t.teleport(t.random(-i, i), -2 * i ** 1.5).ellipse(t.random(80, 140) - i * 4, 1 + i / 4);
}

function boat(t: Turtle) {
  t.fillColor(fade(0, -45, '#ffb08a50', '#ffb08a00')).fill(() => t.setX(28).goto(2, -50).goto(-26, 0));
  t.fillColor('#150f35').fill(() => t.teleport(-32, 9).goto(35, 10).curveTo(-32, 9, [22, -5], [-26, -5]));
  t.fillColor(fade(78, 10, '#fff4d6', '#ffb08a')).fill(() => t.teleport(1, 11).goto(1, 78).goto(-28, 13));
  t.fill(() => t.teleport(4, 12).goto(4, 68).curveTo(29, 13, [26, 40]));
}

function pine(t: Turtle) {
  for (let y = 0; y < 120; y += 9) {
    const reach = 30 - y / 4.6;
    t.teleport(-reach, y).fill(() => t.curveTo(0, y + 30, [-4, y + 12]).curveTo(reach, y, [4, y + 12]));
  }
}

function sunset(t: Turtle) {
  const stars = t.penUp().group(() => t.use(night));
  const sun = t.group(() => t.dot(400, glow(200, '#ffd98ac0', '#ffd98a00')).dot(104, '#fff4d6'));
  t.fillColor(fade(0, -140, '#f7a07c', '#96487f', '#2c2260'));
  t.teleport(0, -70).fill(() => t.rectangle(600, 140));
  t.local({ x: 25, mirror: true }, () => shore(t, 0.42)).local({ x: 70 }, () => shore(t, 0.56));
  t.local({ x: 45, clip: ripples }, () => t.dot(300, fade(0, -140, '#fff4d6', '#ffb877', '#e8708060')));
  const sails = t.teleport(-260, -92).group(() => t.use(boat));
  t.fillColor('#150f35');
  for (const x of [190, 215, 248, 290]) t.local({ x, y: -148, scale: (x / 245) ** 3 }, pine);

  // No time has passed yet, so this sets the opening scene.
  t.animate(stars, { opacity: 0 }, { seconds: 0 }).animate(sun, { x: 45, y: 120 }, { seconds: 0 });
  t.together(
    () => t.animate(sun, { y: 22 }, { seconds: 6 }),
    () => t.animate(sails, { x: -115 }, { seconds: 7, ease: 'ease-out' }),
    () => t.wait(3).animate(stars, { opacity: 1 }, { seconds: 4 }),
  );
}

const background = fade(200, -60, '#191a52', '#4d2f80', '#b8508a', '#fb8d6e', '#ffd58a');
export default draw((t) => t.local({ y: -60 }, sunset), { width: 600, height: 400, background, title: 'Sunset' });
