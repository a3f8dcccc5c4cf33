// Six turtles in pursuit: each is a `clone` that chases the next, and `together` lets them all walk at once.
import { draw, type Turtle } from 'turtleboard';

type Point = [x: number, y: number];

const colors = ['#ffc95c', '#ff8a5c', '#f2558c', '#9d6bf0', '#4a9df5', '#45d6bd'];
const starts = [284, 0, -284, -284, 0, 284].map((x, i): Point => [x, i < 3 ? 184 : -184]);

/** A tenth of the way from one point to another. */
function stepFrom([x, y]: Point, [toX, toY]: Point): Point {
  return [x + (toX - x) / 10, y + (toY - y) / 10];
}

/** The sliver that a turtle's gaze sweeps while its prey takes one step. */
function gaze(t: Turtle, eye: Point, before: Point, after: Point, color: string) {
  t.color({ from: eye, to: after, colors: [`${color}30`, color] }).teleport(eye);
  t.fill(() => t.goto(before).goto(after).goto(eye));
}

function pursuit(t: Turtle) {
  const leader = t.clone().speed(0.5).penColor('#fff8e8').penSize(2).penDash(4, 6);
  const turtles = starts.map((start) => leader.clone().teleport(start));

  for (let step = 0; step < 66; step++) {
    // All look before any moves, so that none has a head start.
    const now = turtles.map((turtle) => turtle.position());
    const next = now.map((place, i) => stepFrom(place, now[(i + 1) % 6]));
    for (const [i, color] of colors.entries()) gaze(t, next[i], now[(i + 1) % 6], next[(i + 1) % 6], color);
    t.together(...turtles.map((turtle, i) => () => turtle.setHeading(turtle.towards(next[i])).goto(next[i])));
  }
  t.teleport(0, 0).dot(110, { center: [0, 0], radius: 55, colors: ['#fff8e8', '#fff8e850', '#fff8e800'] });
  t.color('#fff8e8').fill(() => t.star(12, 22, 13));
}

export default draw(pursuit, { width: 600, height: 400, background: '#171645', title: 'Pursuit' });
