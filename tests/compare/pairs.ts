// Model-labelled pairs, by whether a teacher would give full marks. `says` is the message of one that is not the same.
import type { CompareOptions, DrawOptions, Program } from 'turtleboard';

interface Pair extends CompareOptions {
  model: Program;
  drawing: Program;
  says?: RegExp;
  sheets?: [model: DrawOptions, drawing: DrawOptions];
}

function repeat(count, step) {
  for (let i = 0; i < count; i++) step(i);
}

const square = (t, side = 100) => repeat(4, () => t.forward(side).left(90));
const star = (t, sides = 5, turn = 144) => repeat(sides, () => t.forward(160).right(turn));
const spiral = (t, count = 80, turn = 91) => repeat(count, (i) => t.forward(4 + 2 * i).left(turn));
const flag = (t) => t.left(90).forward(120).right(120).forward(50).right(120).forward(50);
const rosette = (t, steps?, without = -1) => repeat(36, (i) => (i === without ? t : t.circle(80, 360, steps)).left(10));
const block = (t, color, width = 80, height = width) =>
  t.use(() =>
    t
      .penUp()
      .fillColor(color)
      .fill(() => t.rectangle(width, height)),
  );
const ruled = (t, pitch, without = -1) => repeat(30, (i) => i === without || t.teleport(0, i * pitch).forward(90));
const stripes = (t, ...colors) =>
  repeat(30, (i) =>
    t
      .penColor(colors[i % colors.length])
      .teleport(0, i)
      .forward(90),
  );
const tangle = (t, round) => {
  const guide = t.clone().penUp();
  repeat(49, (i) =>
    t.penColor(['red', 'black', 'gold', 'navy', 'teal'][i % 5]).goto(
      guide
        .forward(48.7 + i)
        .left(88.7)
        .position()
        .map(round),
    ),
  );
};
const words =
  (text, size = 20) =>
  (t) =>
    t.write(text, { size });
const fade = (...colors) => ({ from: [-60, 0], to: [60, 0], colors });
const glow = (middle) => ({ center: [0, 0], radius: 60, colors: [middle, 'navy'] });
const house = (t, roof = 'firebrick') => {
  t.penSize(2)
    .color('black', 'wheat')
    .fill(() => square(t));
  t.teleport(0, 100)
    .fillColor(roof)
    .fill(() => repeat(3, () => t.forward(100).left(120)));
  t.teleport(50, 25)
    .fillColor('sienna')
    .fill(() => t.rectangle(24, 50));
};
const face = (t, eyes = [-20, 20]) => {
  t.dot(120, 'black');
  for (const x of eyes) t.teleport(x, 15).dot(16, 'white');
};
const framed = (frame, program) => (t) => t.local(frame, program);
const NUDGE = { x: 0.5, y: -0.5 };
const FAR = 1e6;

const gorge = (t) => repeat(2, (i) => block(t.teleport((i - 0.5) * (FAR + 60), 0), 'teal', FAR));

const MISSING = /^Something is missing near \([^)]*\)\.$/;
const EXTRA = /^There is something extra near/;
const BOTH = /^Something is missing near .*, and there is something extra near/;

export const PAIRS: Record<string, Pair> = {
  'a star from its other end': {
    model: star,
    drawing: (t) => repeat(5, (i) => (i ? t : t.right(36)).forward(160).left(144)),
  },
  'a star with a side missing': { model: star, drawing: (t) => star(t, 4), says: MISSING },
  'a line at 45° missing, and another extra': {
    model: (t) => t.goto(50, 50),
    drawing: (t) => t.goto(20, 90).dot(),
    says: BOTH,
  },
  'a star with turns of 145°': { model: star, drawing: (t) => star(t, 5, 145), says: BOTH },
  'a filled star, nudged': {
    model: (t) => t.color('red', 'gold').fill(() => star(t)),
    drawing: framed(NUDGE, (t) => t.color('red', 'gold').fill(() => star(t))),
  },
  'a star that is not filled': {
    model: (t) => t.color('red', 'gold').fill(() => star(t)),
    drawing: (t) => star(t.color('red')),
    says: MISSING,
  },
  'a star, turned': { model: star, drawing: (t) => star(t.left(20)), says: /turned 20 degrees too far to the left/ },
  'a spiral in a pen of 2': { model: spiral, drawing: (t) => spiral(t.penSize(2)) },
  'a spiral one side short': { model: spiral, drawing: (t) => spiral(t, 79), says: MISSING },
  'a spiral one side long': { model: spiral, drawing: (t) => spiral(t, 81), says: EXTRA },
  'a spiral that winds the other way': {
    model: spiral,
    drawing: (t) => spiral(t, 80, -91),
    says: /mirrored, top for bottom/,
  },
  'a spiral that does not twist': { model: spiral, drawing: (t) => spiral(t, 80, 90), says: BOTH },
  "a rosette of Python's circles": { model: rosette, drawing: framed(NUDGE, (t) => rosette(t, 25)) },
  'a rosette with a circle missing': { model: rosette, drawing: (t) => rosette(t, undefined, 7), says: MISSING },
  'a circle of 12 sides': { model: (t) => t.circle(80), drawing: (t) => t.circle(80, 360, 12), says: BOTH },
  'a circle of 360 steps': { model: (t) => t.circle(57.3), drawing: (t) => repeat(360, () => t.forward(1).left(1)) },
  'a line missing among lines 2 apart': {
    model: (t) => ruled(t, 2),
    drawing: (t) => ruled(t, 2, 12),
    says: /missing near \(4\d, 24\)/,
  },
  'lines 4 apart for a fill': {
    model: (t) => block(t.teleport(45, 58), 'black', 90, 116),
    drawing: (t) => ruled(t, 4),
    says: MISSING,
  },
  'lines that touch for a fill': {
    model: (t) => block(t.teleport(45, 14.5), 'black', 90, 30),
    drawing: (t) => ruled(t, 1),
  },
  'lines of many colors that hide each other, on whole pixels': {
    model: (t) => tangle(t, (value) => value),
    drawing: framed(NUDGE, (t) => tangle(t, Math.round)),
  },
  'thin stripes that touch, in other colors': {
    model: (t) => stripes(t, 'red', 'gold', 'blue'),
    drawing: (t) => stripes(t, 'lime', 'plum', 'black'),
    says: /^The color near/,
  },
  'a line missing beside a fill': {
    model: (t) => block(t, 'black').teleport(43, -40).goto(43, 40),
    drawing: (t) => block(t, 'black'),
    says: /missing near \(43, -?\d\)/,
  },
  'a fill without its outline': {
    model: (t) => block(t, 'gold').rectangle(80, 80),
    drawing: (t) => block(t, 'gold'),
    says: MISSING,
  },
  'a hairline between two fills': {
    model: (t) => block(t, 'teal'),
    drawing: (t) => repeat(2, (i) => block(t.teleport(i ? 20.3 : -20.3, 0), 'teal', 40, 80)),
  },
  'a white line missing from a black fill': {
    model: (t) => block(t, 'black').penColor('white').forward(30),
    drawing: (t) => block(t, 'black'),
    says: MISSING,
  },
  'short dashes for a line': { model: square, drawing: (t) => square(t.penDash(4, 4)), says: MISSING },
  'a line for short dashes, aslant': {
    model: (t) => square(t.left(25).penDash(5, 5)),
    drawing: (t) => square(t.left(25)),
    says: EXTRA,
  },
  'a very thin pen': { model: square, drawing: (t) => square(t.penSize(0.3)) },
  'a pen of 8 for a pen of 1': {
    model: square,
    drawing: (t) => square(t.penSize(8)),
    says: /should be 1 pixel wide, not 8/,
  },
  'a pen of 11 for a pen of 10': { model: (t) => star(t.penSize(10)), drawing: (t) => star(t.penSize(11)) },
  'a thick line that stops short': {
    model: (t) => t.penSize(20).forward(100).left(90).forward(100),
    drawing: (t) => t.penSize(20).forward(100).left(90).forward(85),
    says: MISSING,
  },
  'a dot for a filled circle': { model: (t) => t.teleport(0, -40).fill(() => t.circle(40)), drawing: (t) => t.dot(80) },
  'the same words, nudged': { model: words('Hello, turtle', 12), drawing: framed(NUDGE, words('Hello, turtle', 12)) },
  'another letter': { model: words('Hello'), drawing: words('Hallo'), says: /near \(1\d, \d+\)|near \(2\d, \d+\)/ },
  'a full stop missing': { model: words('The end.'), drawing: words('The end'), says: MISSING },
  'larger words': { model: words('Hello'), drawing: words('Hello', 30), says: /too large: about 1(49|50|51)%/ },
  "other letters from the system's fonts": {
    model: words('猫'),
    drawing: words('犬'),
    says: /should have "猫", not "犬"/,
  },
  'a gradient from its other end': {
    model: (t) => block(t, fade('red', 'blue'), 120),
    drawing: (t) => block(t, { from: [60, 0], to: [-60, 0], colors: ['blue', 'red'] }, 120),
  },
  'a gradient in forty bands': {
    model: (t) => block(t, fade('black', 'red'), 120),
    drawing: (t) => repeat(40, (i) => block(t.teleport(3 * i - 58.5, 0), [(i + 0.5) * 6.375, 0, 0], 3, 120)),
  },
  'a flat color for a gradient': {
    model: (t) => block(t, fade('red', 'blue'), 120),
    drawing: (t) => block(t, 'purple', 120),
    says: /^The color near .* not purple/,
  },
  'another glow, far from any edge': {
    model: (t) => block(t, glow('white'), 900),
    drawing: (t) => block(t, glow('gold'), 900),
    says: /^The color near/,
  },
  'dark blue for navy': { model: (t) => t.dot(80, 'navy'), drawing: (t) => t.dot(80, 'dark blue') },
  'yellow for gold': {
    model: (t) => t.dot(80, 'gold'),
    drawing: (t) => t.dot(80, 'yellow'),
    says: /should be gold, not yellow/,
  },
  'a roof of another color': {
    model: house,
    drawing: framed(NUDGE, (t) => house(t, 'sea green')),
    says: /near \(\d\d, 1[23]\d\) should be firebrick, not sea green/,
  },
  'a color with no name, on a line that is nudged': {
    model: square,
    drawing: framed({ x: 1, y: 1 }, (t) => square(t.penColor('#12ab34'))),
    says: /should be black, not #12ab34/,
  },
  'see-through paint for the color that it gives': {
    model: (t) => t.dot(80, '#ff8080'),
    drawing: (t) => t.dot(80, '#ff000080'),
  },
  'see-through paint, twice over': {
    model: (t) => t.dot(80, '#ff000080'),
    drawing: (t) => t.dot(80, '#ff000080').dot(80, '#ff000080'),
    says: /^The color near/,
  },
  'a clip for a half circle': {
    model: (t) =>
      t
        .teleport(50, 0)
        .left(90)
        .penUp()
        .fill(() => t.circle(50, 180)),
    drawing: framed({ y: 50, clip: [200, 100] }, (t) => t.teleport(0, -50).dot(100)),
  },
  'a small hole cut in a large fill': {
    model: (t) => block(t, 'teal', 900),
    drawing: framed({ cutout: (t) => t.teleport(70, 90).dot(6) }, (t) => block(t, 'teal', 900)),
    says: /missing near \((69|7[01]), (89|9[01])\)/,
  },
  'white ink on white': { model: square, drawing: (t) => square(t.penColor('white')), says: /^Nothing can be seen/ },
  'a slip rubbed out in white': {
    model: square,
    drawing: (t) => square(t.back(40).penColor('white').penSize(3).forward(40).penColor('black').penSize(1)),
  },
  'a white eye missing': {
    model: face,
    drawing: (t) => face(t, [-20]),
    says: /^Something is missing near \([12]\d, \d+\)\.$/,
  },
  'a third eye': { model: face, drawing: (t) => face(t, [-20, 0, 20]), says: EXTRA },
  'something for nothing': { model: () => {}, drawing: square, says: /should be empty/ },
  'nothing for nothing': { model: () => {}, drawing: () => {}, ignore: ['position'] },
  'a white background, and another size': {
    model: house,
    drawing: house,
    sheets: [{}, { background: 'white', width: 50, height: 50 }],
  },
  'no background': {
    model: house,
    drawing: house,
    sheets: [{ background: 'sky blue' }, {}],
    says: /^The background should be sky blue, not white/,
  },
  'a background that fades the other way': {
    model: square,
    drawing: square,
    sheets: [{ background: fade('red', 'blue') }, { background: fade('blue', 'red') }],
    says: /^The background near/,
  },
  'a side missing, on a gradient': {
    model: star,
    drawing: (t) => star(t, 4),
    sheets: [{ background: fade('gold', 'pink') }, { background: fade('gold', 'pink') }],
    says: MISSING,
  },
  'light on dark, with color ignored': {
    model: star,
    drawing: (t) => star(t.penColor('yellow')),
    sheets: [{}, { background: 'black' }],
    ignore: ['color'],
  },
  'black on black, with color ignored': {
    model: star,
    drawing: star,
    sheets: [{}, { background: 'black' }],
    ignore: ['color'],
    says: /^Nothing can be seen/,
  },
  'a house, slid': {
    model: house,
    drawing: framed({ x: -30, y: 12 }, house),
    says: /30 pixels too far left and 12 pixels too high/,
  },
  'a house, twice the size': { model: house, drawing: framed({ scale: 2 }, house), says: /too large: about 200%/ },
  'a square of half the size': { model: square, drawing: (t) => square(t, 50), says: /too small: about 50%/ },
  'a square of 103, which is not slid': { model: square, drawing: (t) => square(t, 103), says: /about 103%/ },
  'a square of 102, which is neither slid nor mirrored': { model: square, drawing: (t) => square(t, 102), says: BOTH },
  'an oblong for a square': { model: (t) => t.rectangle(100, 100), drawing: (t) => t.rectangle(120, 100), says: BOTH },
  'a flag, turned and elsewhere': {
    model: flag,
    drawing: (t) => flag(t.teleport(9, 9).right(90)),
    ignore: ['position'],
    says: /turned 90 degrees too far to the right/,
  },
  'both ignored': {
    model: spiral,
    drawing: (t) => spiral(t.teleport(33.3, -71.7).penColor('orchid').penSize(2)),
    ignore: ['color', 'position'],
  },
  'both ignored, and a side missing': {
    model: square,
    drawing: (t) => repeat(2, (i) => (i ? t : t.teleport(200, 200).penColor('red')).forward(100).left(90)),
    ignore: ['color', 'position'],
    says: /^Something is missing near \([^)]*\)\.$/,
  },
  'elsewhere, with white ink further off': {
    model: flag,
    drawing: (t) => flag(t.teleport(-300, 0).dot(30, 'white').teleport(40, 40)),
    ignore: ['position'],
  },
  'elsewhere, with a stray line': {
    model: flag,
    drawing: (t) => flag(t.goto(200, 0)),
    ignore: ['position'],
    says: /^There is something extra near \((9|10)\d, 0\)/,
  },
  'ink far apart': {
    model: (t) => square(t.dot(9).teleport(FAR, FAR)),
    drawing: (t) => t.teleport(FAR, FAR).use(square).teleport(0, 0).dot(9),
  },
  'a dot missing far away': {
    model: (t) => t.use(square).teleport(FAR, -FAR).dot(5),
    drawing: square,
    says: /missing near \((1000000|999999), -(1000000|100000[12])\)/,
  },
  'a very long line, backward': {
    model: (t) => t.goto(FAR, FAR / 3),
    drawing: (t) => t.teleport(FAR, FAR / 3 + 0.5).goto(0, 0.5),
  },
  'a very long line with a gap': {
    model: (t) => t.forward(FAR),
    drawing: (t) => t.forward(654_321).teleport(654_329, 0).goto(FAR, 0),
    says: /missing near \(65432\d, 0\)/,
  },
  'a very long line that shows only between two huge fills': {
    model: gorge,
    drawing: (t) => gorge(t.teleport(-FAR / 4, 77).goto(FAR / 4, 99)),
    says: EXTRA,
  },
  'a line that runs away': { model: square, drawing: (t) => t.use(square).right(30).forward(1e9), says: EXTRA },
  'a huge fill in two halves': {
    model: (t) => block(t, 'teal', FAR),
    drawing: (t) => repeat(2, (i) => block(t.teleport((i - 0.5) * (FAR / 2), 0), 'teal', FAR / 2, FAR)),
  },
  'a huge fill of another color': {
    model: (t) => block(t, 'teal', FAR),
    drawing: (t) => block(t, 'plum', FAR),
    says: /should be teal, not plum/,
  },
  'a dot missing from a huge dot': {
    model: (t) => t.dot(FAR, 'gold').teleport(5000, 300).dot(4),
    drawing: (t) => t.dot(FAR, 'gold'),
    says: /^Something is missing near \((499\d|500\d), (29|30)\d\)\.$/,
  },
};
