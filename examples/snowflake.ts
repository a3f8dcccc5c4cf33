// Koch's snowflake: every line is made of four smaller lines, and so is each of those.
import type { Turtle } from 'turtleboard';

function edge(t: Turtle, length: number, depth: number) {
  if (depth === 0) {
    t.forward(length);
    return;
  }
  for (const turn of [60, -120, 60, 0]) {
    edge(t, length / 3, depth - 1);
    t.left(turn);
  }
}

function flake(t: Turtle, radius: number, depth: number) {
  t.teleport(0, radius).right(60).beginFill();
  for (let side = 0; side < 3; side++) {
    edge(t, radius * Math.sqrt(3), depth);
    t.right(120);
  }
  t.endFill();
}

export default function snowflake(t: Turtle) {
  t.speed(10).penSize(2);
  t.color('#14287a', '#2449b8').use(flake, 220, 3).left(30);
  t.color('#d9f4ff', '#2f9bea').use(flake, 124, 3).left(30);
  t.color('white', '#9be2fa').use(flake, 69, 2).left(30);
  t.color('white').use(flake, 36, 2);
}
