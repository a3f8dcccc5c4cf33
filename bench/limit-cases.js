// Work at or near a limit. `node bench/limit-cases.js NUMBER` does one, and prints its seconds and peak megabytes.
import { checkTheme, draw, drawExpression, reef, toSVG } from 'turtleboard';
import { toGIF, toPNG } from 'turtleboard/node';

function repeat(count, step) {
  for (let i = 0; i < count; i++) step(i);
}

const faded = (t, program) => t.animate(t.group(program), { opacity: 0.99 }, { seconds: 0 });
const animated = (drawing) => toSVG(drawing, { animated: true });
const checked = (token) => () => {
  const { problems } = checkTheme({ ...reef, tokens: reef.tokens.with(0, { name: 'Large', draw: token }) });
  if (problems.some(({ code }) => code === 'throws')) throw new Error(problems[0].message);
};
const made = (write, program, options) => () => write(draw(program, options));
const refused = (work) => () => {
  try {
    work();
  } catch (error) {
    if (error.code === 'too-large') return;
    throw error;
  }
  throw new Error('It was not refused.');
};

const letters = (count) => (t) => t.dot(150, 'red').write('Hill '.repeat(count / 5), { size: 3 });
const dots = (count) => (t) =>
  repeat(count, (i) =>
    t
      .teleport(i % 700, i / 700)
      .dot(1)
      .wait(0.001),
  );
const sideBySide = (t) => repeat(50_000, (i) => faded(t.teleport(4 * (i % 250), i / 60), () => t.dot(6).dot(3, 'red')));
const nested = (depth) => (t) =>
  faded(t, () => {
    repeat(20, (i) => t.teleport(i, depth % 20).circle(30));
    if (depth > 1) nested(depth - 1)(t);
  });
const RAINBOW = { from: [0, 0], to: [600, 0], colors: Array.from({ length: 256 }, (_, i) => `hsl(${i} 90% 50%)`) };
const blended = (t) => repeat(20_000, (i) => t.teleport(3 * (i % 200), i / 60).dot(5, RAINBOW));
const dashed = (t) => {
  t.penDash(...Array(32).fill(0.5));
  repeat(3000, () => t.forward(600).left(179.3));
};
const repeated = (t) =>
  repeat(20, (i) => {
    const dot = t.teleport(0, 9 * i).group(() => t.dot(8));
    t.animate(dot, { x: 200, heading: 40, opacity: 0.5 }, { seconds: 0.01, back: true, repeat: 10_000 });
  });
const crowd = (t) => {
  const others = Array.from({ length: 9999 }, () => t.speed(5).clone());
  t.together(...others.map((other, i) => () => other.left(i).forward(200).left(90).forward(50)));
};
const saves = (t) => {
  repeat(100_000, (i) => t.save().forward(1).left(i));
  repeat(100_000, () => t.restore());
};
const spotted = (t) => {
  const spots = (t) => repeat(5000, (i) => t.teleport(6 * (i % 70), i / 12).dot(8));
  t.local({ clip: spots }, () => t.dot(900, 'red'));
};
const HUGE = { width: 8000, height: 8000 };

export const CASES = [
  ['checkTheme, 10,000 letters', checked(letters(10_000))],
  ['checkTheme, 60,000 letters', checked(letters(60_000))],
  ['animated SVG, 501,000 dots: refused', refused(made(animated, dots(501_000)))],
  ['animated SVG, 499,000 dots', made(animated, dots(499_000))],
  ['PNG, 8000 × 8000', made(toPNG, (t) => t.dot(7000, 'red'), HUGE)],
  ['GIF, one frame of 8000 × 8000', made(toGIF, (t) => t.dot(7000, 'red'), HUGE)],
  ['PNG, see-through groups 125 deep', made(toPNG, nested(125))],
  ['PNG, see-through groups 500 deep', made(toPNG, nested(500))],
  ['PNG, 50,000 see-through groups side by side', made(toPNG, sideBySide)],
  ['PNG, 20,000 dots of a 256-color gradient', made(toPNG, blended)],
  ['SVG, 1,800,000 dashes from 32 lengths', made(toSVG, dashed)],
  ['animated SVG, 20 animations of 10,000 repeats', made(animated, repeated)],
  ['GIF, 10,000 turtles', made(toGIF, crowd)],
  ['SVG, 100,000 saves', made(toSVG, saves)],
  ['PNG, a clip of 5,000 shapes', made(toPNG, spotted)],
  ['animated SVG, an expression of 40 numbers', () => animated(drawExpression(Array(40).fill(987_654).join(' + ')))],
];

if (process.argv[1] === import.meta.filename) {
  const start = performance.now();
  await CASES[process.argv[2]][1]();
  console.log(JSON.stringify([(performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1024]));
}
