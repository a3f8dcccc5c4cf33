// A spiral: each side is a little longer than the last, and each turn falls one degree short of a hexagon's.
import type { Turtle } from 'turtleboard';

export default function spiral(t: Turtle) {
  const colors = ['#f2414f', '#ff8a2b', '#f5c211', '#2fb56b', '#1e90e8', '#8a46d6'];
  for (let side = 0; side < 200; side++) {
    t.penColor(colors[side % colors.length]).penSize(1 + side / 45);
    t.forward(side * 1.1).left(59);
  }
}
