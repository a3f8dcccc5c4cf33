// One petal, used again and again: `use` draws a shape of your own wherever the turtle stands and faces.
import type { Turtle } from 'turtleboard';

function petal(t: Turtle, size: number) {
  t.right(30).fill(() => t.circle(size, 60).left(120).circle(size, 60));
}

function leaf(t: Turtle, size: number) {
  t.use(petal, size).forward(size * 0.75);
}

function ring(t: Turtle, petals: number, size: number) {
  for (let i = 0; i < petals; i++) t.use(petal, size).left(360 / petals);
}

export default function flower(t: Turtle) {
  t.color('#1f7a45', '#6cc75f').penSize(8).teleport(0, -290).curveTo(0, 0, [0, -170], [-20, -120]);
  t.penSize(3).teleport(0, -275).setHeading(35).use(leaf, 150);
  t.teleport(-2, -245).setHeading(150).use(leaf, 125);

  t.teleport(0, 0).setHeading(0).penSize(2);
  t.color('#8f1152', '#d6246e').use(ring, 15, 150).left(12);
  t.color('#c21d62', '#ff6f9c').use(ring, 15, 120).left(12);
  t.color('#e8588a', '#ffc6d9').use(ring, 15, 85);

  // Seeds set 137.5 degrees apart pack evenly, as a sunflower's do.
  t.dot(64, '#7a3b12').penUp().speed(10);
  for (let seed = 0; seed < 60; seed++) {
    const distance = 3.6 * Math.sqrt(seed);
    t.teleport(0, 0).left(137.5).forward(distance).dot(5, 'gold');
  }
}
