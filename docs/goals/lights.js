export default function lights(t) {
  t.penSize(3).rectangle(50, 130, 12);
  t.teleport(0, 40).dot(30, 'red');
  t.teleport(0, 0).dot(30, 'gold');
  t.teleport(0, -40).dot(30, 'lime green');
}
