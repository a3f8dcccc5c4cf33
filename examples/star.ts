// Stars within a star: go forward, turn sharply, and repeat until you are back where you began.
import type { Turtle } from 'turtleboard';

function star(t: Turtle, radius: number) {
  // A five-pointed star's side is this much of the distance from its center to a point.
  const side = radius * 0.7265;
  t.teleport(0, radius).right(72).beginFill();
  for (let point = 0; point < 5; point++) {
    t.forward(side).left(72);
    t.forward(side).right(144);
  }
  t.endFill();
}

export default function stars(t: Turtle) {
  const colors = ['#5b2a9d', '#b5278f', '#f2414f', '#ff8a2b', '#ffc933', '#fff3b0'];
  t.speed(3).penSize(2);
  for (const [layer, color] of colors.entries()) {
    t.color(color).use(star, 220 - layer * 35);
  }
}
