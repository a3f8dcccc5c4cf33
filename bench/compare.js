import { compareDrawings, draw } from 'turtleboard';

export const title = 'compareDrawings, with its message and its picture (each the best of several runs)';

function repeat(count, step) {
  for (let i = 0; i < count; i++) step(i);
}

const square = (t) => repeat(4, () => t.forward(100).left(90));
const star = (t, sides = 5, turn = 144) => repeat(sides, () => t.forward(160).right(turn));
const spiral = (t, sides = 80) => repeat(sides, (i) => t.forward(4 + 2 * i).left(91));
const house = (t, roof = 'firebrick') => {
  t.color('black', 'wheat').fill(() => square(t));
  t.teleport(0, 100)
    .fillColor(roof)
    .fill(() => repeat(3, () => t.forward(100).left(120)));
};
const squares = (count, gap) => (t) =>
  repeat(count, (i) => square(t.teleport((i % 10) * gap, Math.floor(i / 10) * gap)));
const scribble = (t) => repeat(200_000, (i) => t.goto(400 * Math.sin(i / 97), 400 * Math.sin(i / 131.3)));

/** Each answer is half a pixel off, as Python's are, so that no part of it is the model's own. */
function millisecondsFor(model, answer = model, runs = 10) {
  const drawings = [draw((t) => t.local({ x: 0.5, y: -0.5 }, answer)), draw(model)];
  let best = Infinity;
  repeat(runs, () => {
    const start = performance.now();
    compareDrawings(...drawings);
    best = Math.min(best, performance.now() - start);
  });
  return best;
}

export function rows() {
  const usual = [
    ['A star that is right', star, star],
    ['A star with a side missing', star, (t) => star(t, 4)],
    ['A star with the wrong turn', star, (t) => star(t, 5, 140)],
    ['A house with a roof of another color', house, (t) => house(t, 'teal')],
    ['A house in the wrong place', house, (t) => t.local({ x: 30 }, house)],
    ['A spiral of 80 sides, with one missing', spiral, (t) => spiral(t, 79)],
  ].map(([what, model, answer]) => ({ what, value: millisecondsFor(model, answer), unit: ' ms', atMost: 50 }));
  const [near, far, more] = [squares(10, 300), squares(10, 1e6), squares(100, 300)].map((each) =>
    millisecondsFor(each, each, 4),
  );
  return [
    ...usual,
    { what: 'Ten squares a million pixels apart, against 300 apart', value: far / near, unit: '×', atMost: 2 },
    { what: 'A hundred squares, against ten', value: more / near, unit: '×', atMost: 12 },
    { what: 'A scribble of 200,000 segments, once', value: millisecondsFor(scribble, scribble, 1) / 1000, unit: ' s' },
  ];
}
