export default function square(t) {
  t.penSize(3);
  for (let side = 0; side < 4; side++) t.forward(60).left(90);
}
