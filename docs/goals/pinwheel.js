function blade(t) {
  t.penSize(2).color('teal', 'turquoise');
  t.fill(() => t.goto(60, 0).goto(45, 25).home());
}

export default function pinwheel(t) {
  for (let i = 0; i < 6; i++) t.use(blade).left(60);
}
