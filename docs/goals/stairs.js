export default function stairs(t) {
  t.penSize(3);
  for (let stair = 0; stair < 4; stair++) t.forward(30).left(90).forward(30).right(90);
}
