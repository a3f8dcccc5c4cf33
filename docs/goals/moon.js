import { draw } from 'turtleboard';

function moon(t) {
  t.dot(150, 'midnight blue');
  t.dot(64, 'ivory');
  t.penSize(2).penColor('slate gray');
  t.teleport(-10, 6).dot(7).teleport(10, 6).dot(7);
  t.teleport(-11, -7).curveTo(11, -7, [0, -20]);
}

export default draw(moon, { width: 100, height: 100 });
