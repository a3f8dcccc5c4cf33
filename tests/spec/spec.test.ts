import fc from 'fast-check';
import * as lib from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { drawSolution } from '../../src/diagrams/solution.ts';
import { displayOptionsOf } from '../../src/spec/display.ts';
import { SPEC_KEYS } from '../../src/spec/keys.ts';
import { formatSpec, parseSpec } from '../../src/spec/text.ts';

const { allSolutions, drawGame, drawPicture, drawTheme, randomDeal, randomGame, reef, toSVG, TurtleboardError } = lib;
const picture = (text, options) => drawPicture(parseSpec(text), options);
const puzzle = { tiles: [25, 50, 75, 100, 3, 6], target: 952 };
const PUZZLE = 'tiles: 25 50 75 100 3 6\ntarget: 952\n';
const small = { tiles: [2, 3, 4], target: 20 };

describe('parseSpec', () => {
  test.each([
    ['\r\n# A note\r\nSHOW = "Tree",\r\n\r\nTarget:952 # why', { show: 'Tree', target: '952' }],
    ['stopAtWin: yes', { 'stop-at-win': 'yes' }],
    ['stop_at_win\nanimated // plays', { 'stop-at-win': 'yes', animated: 'yes' }],
    ['caption: Puzzle #3: easy, or not,', { caption: 'Puzzle #3: easy, or not,' }],
    ['seed: “Year 9” # the class', { seed: 'Year 9' }],
    ['working: |\n  2 + 3 = 5\n\n  5 × 4 = 20\ntarget: 20', { working: '2 + 3 = 5\n5 × 4 = 20', target: '20' }],
    ['moves: a1 b2\nc3 d4\ne: 1', { moves: 'a1 b2\nc3 d4\ne: 1' }],
  ])('reads %j', (text, spec) => expect(parseSpec(text)).toEqual(spec));

  test('reads back whatever formatSpec writes', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a1 \n\r"\'#/:=,|\\`“”', 'seed', '\u2028') });
    const spec = fc.dictionary(fc.constantFrom('seed', 'caption', 'working', 'moves', 'theme'), text);
    fc.assert(
      fc.property(spec, (given) => void expect(parseSpec(formatSpec(given))).toEqual({ ...given })),
      { seed: 1, numRuns: 2000 },
    );
  });

  test('formatSpec writes numbers, lists and flags as a person would', () => {
    expect(formatSpec({ ...small, working: '2 + 3\n5 × 4', animated: true, show: 'lines', seed: undefined })).toBe(
      'show: lines\ntiles: 2 3 4\ntarget: 20\nworking:\n  2 + 3\n  5 × 4\nanimated: yes',
    );
  });
});

describe('drawPicture', () => {
  test.each([
    [PUZZLE, () => drawSolution(puzzle)],
    ['Show: LINES\ntiles: [2, 3, "4"]\ntarget: \'20\'', () => drawSolution(small, { layout: 'lines' })],
    [`${PUZZLE}solution: 2`, () => drawSolution(puzzle, { working: allSolutions(puzzle)[1].expression })],
    ['tiles: 2 3 4\ntarget: 20\nworking:\n 3 + 2 = 5\n 4 × 5', () => drawSolution(small, { working: '4 × (3 + 2)' })],
    ['rules: Make 24\ntiles: 3,3,8,8', () => drawSolution({ tiles: [3, 3, 8, 8], target: 24, rules: 'make24' })],
    ['tiles: 1,000, 2\ntarget: 2,000', () => drawSolution({ tiles: [1000, 2], target: 2000 })],
    [
      'seed: 7\nlarge: 0\ndifficulty: 900–999',
      () => drawSolution(randomDeal(7, { large: 0, difficulty: { min: 900, max: 999 }, solvable: true })),
    ],
    ['seed: 0', () => drawGame(randomGame(0))],
    ['seed: 42\nstopAtWin: yes\noutcome: no', () => drawGame(randomGame(42), { stopAtWin: true, outcome: false })],
    ['moves: C2, d1\ntheme: Reef', () => drawGame(lib.parseMoves('c2 d1'))],
    ['show: tokens', () => drawTheme(reef)],
  ])('draws %j', (text, expected) => expect(toSVG(picture(text))).toBe(toSVG(expected())));

  test.each([
    ['', /names nothing to draw/],
    ['caption: Hello', /names nothing to draw/],
    ['show: board', /no game to draw/],
    ['show: deal', /no puzzle to draw/],
    ['tiles: 1 2', /no target/],
    ['tiles 1 2', /needs a key, a colon and a value/],
    ['working: 1 + 2\ntraget: 3', /no key "traget". Did you mean "target"/],
    ['t.forward(100);', /open the fence with js turtleboard/],
    ['2 + 3 × 4', /put "expression:" before it/],
    ['alt: A long\n  line', /can go on to another line/],
    ['seed: 1\nmove: 5', /Did you mean "step"/],
    ['alt text: hi', /Did you mean "alt"/],
    ['numbers: 1 2', /Did you mean "tiles"/],
    ['seed: 1\nSeed: 2', /"seed" is given twice/],
    ['seed: 1\nmoves: a1', /"seed" and "moves" both/],
    [`${PUZZLE}seed: 1`, /"seed" and "tiles" both/],
    [`${PUZZLE}working: 3\nsolution: 1`, /"working" and "solution" both/],
    [`${PUZZLE}theme: reef`, /"theme" does not apply to the tree picture/],
    [`${PUZZLE}solution: 99`, `has ${allSolutions(puzzle).length} solutions`],
    ['moves: a1 b2\nstep: 3', /has 2 steps/],
    ['seed: 1\nstep: 1\nanimated', /still picture/],
    ['seed: 1\nloop: maybe', /yes or no/],
    ['seed: 1\nwidth: 5em', /whole number from 1 to 16,384/],
    ['seed: 1\nwidth: 150%', /up to 100/],
    ['show: tre\nseed: 1', /Did you mean "tree"/],
    ['theme: constructor', /no theme called "constructor"/],
    ['theme: ./space.ts', /cannot load a file/],
  ])('refuses %j', (text, message) => expect(() => picture(text)).toThrow(message));

  test('refuses more than 1 MB, as text or as an object', () => {
    expect(() => parseSpec(`caption: ${'é'.repeat(600_000)}`)).toThrow(/1 MB/);
    expect(() => drawPicture({ seed: 'x'.repeat(1_100_000) })).toThrow(/1 MB/);
  });

  test.each([{ moves: 'a1' }, { tiles: '1 2', target: 3 }])(
    'shows the start of a very long caption, and describes all of it',
    (spec) => {
      const caption = 'word '.repeat(180_000).trim();
      const drawing = drawPicture({ ...spec, caption });
      expect(drawing.description.includes(caption)).toBe(true);
      expect(JSON.stringify(drawing.nodes).match(/word/g)).toHaveLength(100);
    },
  );

  test('finds a theme among own keys only', () => {
    const themes = { Space: { ...reef, title: 'Space' } };
    expect(picture('theme: space', { themes }).title).toBe('Space');
    expect(() => picture('theme: space', { themes: Object.create(themes) })).toThrow(/no theme called/);
  });

  test('a step is a still picture that says which step it is', () => {
    const steps = [0, 1, 2].map((step) => drawPicture({ moves: 'a1 b2', step }));
    expect(steps.map(lib.duration)).toEqual([0, 0, 0]);
    expect(new Set(steps.map(({ nodes }) => JSON.stringify(nodes))).size).toBe(3);
    expect(steps[1].description).toMatch(/^Step 1 of 2 \(Move 1: a1\)/);
  });

  test.each(['tree', 'lines', 'brackets'])('a step of the %s tells only the steps so far', (show) => {
    const spec = { show, tiles: '75 3 9', target: 700, working: '(75 + 3) × 9', caption: 'Round 1' };
    const [start, first, last] = [0, 1, 2].map((step) => lib.toSVG(drawPicture({ ...spec, step })));
    expect(start).toContain('Round 1. The tiles are 75, 3, and 9. The target is 700.</desc>');
    expect(first).toContain('The target is 700. So far: 75 + 3 = 78.</desc>');
    const words = (svg) => svg.match(/<title>.*<\/desc>/)[0];
    expect([start, first, last].map((svg) => words(svg).includes('702'))).toEqual([false, false, true]);
  });

  test('a step of a deal keeps back what is still face down', () => {
    const steps = [1, 2, 3].map((step) => drawPicture({ show: 'deal', tiles: '75 4 9', target: 700, step }));
    const told = steps.map(({ title, description }) =>
      ['75', '700'].filter((number) => (title + description).includes(number)),
    );
    expect(told).toEqual([[], ['75'], ['75', '700']]);
  });

  test("one's own program or drawing is drawn by name, and keeps its steps under a caption", () => {
    const square = (t) => t.dot(9, 'red').marker('one').wait(1).dot(5, 'lime').marker('two');
    const drawings = { square, done: lib.draw(square, { description: 'Red, then lime.' }) };
    for (const drawing of ['square', 'done']) {
      const steps = [1, 2].map((step) => lib.toSVG(drawPicture({ drawing, step, caption: 'Dots' }, { drawings })));
      expect(steps.map((svg) => ['#f00', '#0f0'].filter((color) => svg.includes(color)))).toEqual([
        ['#f00'],
        ['#f00', '#0f0'],
      ]);
      expect(steps[0]).not.toContain('then lime');
    }
    expect(() => drawPicture({ drawing: 'sqare' }, { drawings })).toThrow('Did you mean "square"?');
  });

  test('any input gives a drawing or a TurtleboardError', { tags: 'slow' }, () => {
    const words = ['', '1', '0', '-1', '2 3 4', '20', 'a1', 'yes', 'deal', 'tokens', 'lines', 'make24', 'hard', '2+3'];
    const value = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...words) }, fc.anything({ withBigInt: true }));
    const base = fc.constantFrom({}, small, { moves: 'a1' }, { seed: 1, show: 'deal' });
    const changes = fc.dictionary(fc.constantFrom(...SPEC_KEYS, '__proto__'), value, { maxKeys: 2 });
    const specs = fc.sample(fc.tuple(base, changes), { seed: 4, numRuns: 600 }).map(([a, b]) => ({ ...a, ...b }));
    const junk = fc.sample(fc.anything(), { seed: 4, numRuns: 200 });
    let drawn = 0;
    for (const input of [...specs, ...junk]) {
      for (const attempt of [drawPicture, picture, (spec) => picture(formatSpec(spec))]) {
        try {
          drawn += Math.sign(attempt(input).width);
        } catch (error) {
          expect(error, `${fc.stringify(input)} ${error.stack}`).toBeInstanceOf(TurtleboardError);
        }
      }
    }
    expect(drawn).toBeGreaterThan(200);
  });
});

test('displayOptionsOf checks and settles how a picture is shown', () => {
  expect(displayOptionsOf({})).toEqual({ animated: false, loop: true });
  const look = displayOptionsOf({ palette: 'Dark', width: '400px', animated: '', loop: 'No' });
  expect(look).toEqual({ palette: 'dark', width: 400, animated: true, loop: false });
});
