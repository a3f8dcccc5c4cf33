import { inspect } from 'node:util';
import * as library from 'turtleboard';
import { describe, expect, test } from 'vitest';
import * as files from '../src/entries/node.ts';
import { rasterSize } from '../src/render/options.ts';
import { Keyframes } from '../src/render/svg/keyframes.ts';

const { draw, frameAt, parseMoves, solve, toSVG, TurtleboardError } = library;
const tooLarge = (words) => expect.objectContaining({ code: 'too-large', message: expect.stringContaining(words) });
const dot = (t) => t.dot(3);

describe('nesting', () => {
  const LEVELS = {
    groups: (inner) => (t) => t.group(inner),
    clips: (inner) => (t) => t.local({ clip: [9, 9] }, inner),
    drawings: (inner) => {
      const drawing = draw(inner, { width: 9, height: 9 });
      return (t) => t.place(drawing);
    },
  };
  const nested = (levels, depth) => {
    let program = dot;
    for (let i = 0; i < depth; i++) program = levels[i % levels.length](program);
    return draw((t) => t.use(program).wait(1));
  };

  test.each(['groups', 'clips', 'drawings', 'groups clips drawings'])('%s go 500 deep and no more', async (kinds) => {
    const levels = kinds.split(' ').map((kind) => LEVELS[kind]);
    const deepest = structuredClone(nested(levels, 500));
    expect(toSVG(frameAt(deepest, 0.5))).toContain('<circle');
    expect(toSVG(deepest, { animated: true })).toContain('<circle');
    expect((await files.toPNG(deepest)).length).toBeGreaterThan(0);
    expect(() => draw((t) => t.place(JSON.parse(JSON.stringify(deepest))))).toThrow(tooLarge('500 deep'));
    expect(() => nested(levels, 501)).toThrow(tooLarge('500 deep'));
  });

  test('scales that multiply past any number are refused', () => {
    const growing = (inner) => (t) => t.animate(t.group(inner), { scale: 1e9 });
    expect(nested([growing], 1).width).toBeGreaterThanOrEqual(3e9);
    for (const depth of [3, 40]) expect(() => nested([growing], depth)).toThrow(tooLarge('1e9'));
  });
});

test.each([
  (t) => t.goto(1e9, 1e9).goto(-1e9, -1e9).penSize(1e9).dot(1e9).write('a', { size: 1e9 }),
  (t) => t.penSize(1e-9).forward(1e-9).circle(1e-9).dot(1e-9).write('a', { size: 1e-9 }),
  (t) => t.circle(4e8, 1e9).circle(1e9, 1e-9).wait(1e9),
])('the largest and smallest sizes are written as numbers: %s', (program) => {
  const drawing = draw(program, { speed: 6 });
  const svgs = toSVG(drawing, { animated: true }) + toSVG(frameAt(drawing, library.duration(drawing) / 2));
  expect(svgs).not.toMatch(/NaN|Infinity/);
});

test('an SVG holds 500,000 animations, and no more', { tags: 'slow' }, () => {
  const keyframes = new Keyframes(1, false);
  const add = (i) => keyframes.classFor(undefined, [{ time: 0, value: `x:${i}` }]);
  for (let i = 0; i < 500_000; i++) add(i);
  expect(() => add(-1)).toThrow(tooLarge('500,000 animations'));
});

test('an SVG shows the turtle for 50,000 moves, and no more', () => {
  const walk = (t) => {
    for (let x = 1; x <= 50_001; x++) t.setX(x);
  };
  const svg = toSVG(draw(walk, { speed: 10 }), { animated: true });
  expect([50_000, 50_001].map((x) => svg.includes(`translate(${x}px`))).toEqual([true, false]);
});

test('a raster has 16,384 pixels a side and 64 million in all, and no more', () => {
  const sizeOf = (width, height) => rasterSize(draw(dot, { width, height }));
  expect([...sizeOf(16_384, 1), ...sizeOf(8000, 8000)]).toEqual([16_384, 1, 8000, 8000]);
  expect(() => sizeOf(1, 16_385)).toThrow(tooLarge('16,384'));
  expect(() => sizeOf(8000, 8001)).toThrow(tooLarge('64 million'));
});

test("a terminal's color codes are no part of a move list", () => {
  const printed = "\x1b[1;32mMoves\x1b(B\x1b[m\n[ \x1b[32m'c'\x1b[39m, \x1b[33m2\x1b[39m ]\x1b[K\n";
  expect(parseMoves(printed)).toEqual([['c', 2]]);
});

test('a move list has 1 MB, and no more', () => {
  expect(parseMoves('c2'.padEnd(2 ** 20))).toEqual([['c', 2]]);
  expect(() => parseMoves('c2'.padEnd(2 ** 20 + 1))).toThrow(tooLarge('1 MB'));
});

describe('a wrong value in any argument or option gives a result or a TurtleboardError', () => {
  const bare = Object.create(null);
  const WRONG = [
    undefined,
    null,
    NaN,
    -1,
    1e10,
    '',
    'constructor',
    true,
    [],
    [bare, 1, 1],
    bare,
    () => {},
    Symbol(),
    1n,
  ];
  const drawing = draw((t) => t.forward(9), { speed: 10 });
  const puzzle = { tiles: [2, 3, 4], target: 20, rules: 'countdown' };
  const { expression } = solve(puzzle);
  const moves = [['a', 1]];
  const theme = { title: 'Dots', tokens: [...'abcd'].map((name) => ({ name, draw: dot })) };
  const text = { size: 9, align: 'left', bold: true };
  const { signal } = new AbortController();
  const look = { palette: { ink: 'red' }, scale: 1, animated: false, loop: true, signal, onProgress() {} };

  /** `value`, with one of its parts replaced, in every way. */
  function* spoiled(value) {
    if (value === drawing || ![Array, Object].includes(value.constructor)) return;
    for (const [key, part] of Object.entries(value).slice(0, value === theme.tokens ? 1 : undefined)) {
      for (const wrong of [...WRONG, ...spoiled(part)]) {
        yield Object.assign(new value.constructor(), value, { [key]: wrong });
      }
    }
  }

  async function expectNoCrash(call, args) {
    expect(await call(...args)).toBeDefined();
    for (const wrong of spoiled(args)) {
      const outcome = await (async () => call(...wrong))().catch((error) => error);
      const isCrash = outcome instanceof Error && !(outcome instanceof TurtleboardError);
      if (
        isCrash ||
        (typeof outcome === 'string' && /NaN|Infinity/.test(outcome.replaceAll(/>[^<]*<|label="\w*"/g, '')))
      ) {
        expect.fail(`${inspect(wrong, { depth: 3 })} gave ${outcome}`);
      }
    }
  }

  test.each([
    ...['forward', 'left', 'setHeading', 'setX', 'penSize', 'speed', 'wait', 'dot'].map((name) => [name, 1]),
    ...['goto', 'teleport', 'towards', 'distance'].map((name) => [name, [1, 2]]),
    ...['circle', 'rectangle', 'ellipse', 'polygon', 'star', 'random'].map((name) => [name, 3, 4]),
    ...['fill', 'use', 'group', 'together'].map((name) => [name, dot]),
    ['curveTo', 1, 2, [1, 2]],
    ['color', 'red', [1, 2, 3]],
    ['write', 'a', text],
    ['place', drawing, { play: true }],
    ['penDash', 2, 1],
    ...['extend', 'teach'].map((name) => [name, { leaf: dot }]),
    ['dot', 9, { center: [0, 0], radius: 3, colors: ['red', 'ink'], stops: [0, 1] }],
    ['local', { x: 1, heading: 1, scale: 1, mirror: true, clip: [1, 1], cutout: dot }, dot],
  ])('t.%s', (name, ...args) =>
    expectNoCrash(
      (...given) =>
        toSVG(
          draw((t) => t[name](...given), { speed: 5 }),
          { animated: true },
        ),
      args,
    ),
  );

  test.each([
    ['draw', dot, { width: 9, height: 9, background: 'red', speed: 1, title: 'a' }],
    ['frameAt', drawing, 0],
    ...['toSVG', 'toPNG', 'toGIF', 'toPDF'].map((name) => [name, drawing, look]),
    ['measureText', 'a', text],
    ['formatMoves', moves],
    ['drawGame', moves, { theme, stopAtWin: true, outcome: true, caption: 'a' }],
    ['drawPicture', { ...puzzle, show: 'tree', solution: 1, width: 99, step: 1 }, { themes: {} }],
    ['drawSolution', puzzle, { working: expression, layout: 'lines' }],
    ['randomDeal', 1, { large: 1, difficulty: { min: 101, max: 300 }, solvable: false }],
    ['allSolutions', puzzle],
    ['reachableTargets', [1, 2], { min: 1, max: 9 }],
    ['formatExpression', expression],
    ['checkWorking', puzzle, '2 + 3'],
  ])('%s', (name, ...args) => expectNoCrash({ ...library, ...files }[name], args));

  test('"false" in quotes does not animate an SVG', () => {
    expect(() => toSVG(drawing, { animated: 'false' })).toThrow("toSVG()'s animated must be true or false");
  });
});
