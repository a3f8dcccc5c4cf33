function moon(t) {
  t.dot(150, 'midnight blue');
  t.dot(64, 'ivory');
  t.penSize(2).penColor('slate gray');
  t.teleport(-10, 6).dot(7).teleport(10, 6).dot(7);
  t.teleport(-11, -7).curveTo(11, -7, [0, -20]);
}

export default (t) => t.local({ clip: [100, 100] }, moon);
