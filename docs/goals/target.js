export default function target(t) {
  t.dot(120, 'tomato').dot(80, 'white').dot(40, 'gold');
}
