// A cherry tree by recursion: a branch is a line with two smaller branches at its end.
import type { Turtle } from 'turtleboard';

const pinks = ['#ffc2d6d0', '#ff9ec0d0', '#f76fa3d0', '#e2478ad0'];

function blossom(t: Turtle) {
  for (let i = 0; i < 3; i++) {
    t.teleport(t.random(-12, 12), t.random(-12, 12));
    t.dot(t.random(8, 20), pinks[t.random(0, 3)]);
  }
}

function branch(t: Turtle, length: number, depth: number) {
  t.penSize(1.45 ** depth * 1.4).forward(length);
  if (depth < 4) t.use(blossom);
  if (depth === 0) return;
  // `use` brings the turtle back to this fork after each branch.
  t.left(t.random(15, 28)).use(branch, length * t.random(0.7, 0.85), depth - 1);
  t.right(t.random(36, 50)).use(branch, length * t.random(0.7, 0.85), depth - 1);
}

export default function tree(t: Turtle) {
  t.color('#8fd16f').fill(() => t.ellipse(340, 44));
  t.penColor('#5c3a2e').left(90).use(branch, 95, 7);
  for (let petal = 0; petal < 30; petal++) t.teleport(t.random(-130, 130), t.random(-12, 12)).dot(5, pinks[petal % 4]);
}
