import { describe, expect, test } from 'vitest';
import { frameAt } from '../../src/drawing/frame.ts';
import { flattenParts, partsOf } from '../../src/drawing/parts.ts';
import { callAt, lineAt, steppedByCall } from '../../src/editor/trace.ts';
import { explainError } from '../../src/run/advice/errors.ts';
import { turtlesOf } from '../../src/site/pages/studio/views/turtles.ts';
import { draw, record } from '../../src/turtle/draw.ts';

/** Each function stands for one line of a program, from line 1. They share `kept`. */
function traced(...lines) {
  let line = 0;
  const kept = {};
  const program = (t) => {
    for (const run of lines) {
      line++;
      run(t, kept);
    }
  };
  return record(program, { speed: 6, width: 100, height: 100 }, { locate: () => line, locateTimed: () => line });
}

function stepsOf(scene) {
  const [stepped, turtlesAt] = [steppedByCall(scene), turtlesOf(scene)];
  return stepped.markers.map(({ time }) => {
    const frame = frameAt(stepped, time);
    return {
      line: callAt(scene, time)?.line,
      marks: flattenParts(partsOf(frame.nodes, frame)).length,
      turtles: turtlesAt(time)
        .map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`)
        .join(' '),
    };
  });
}

describe('stepping', () => {
  test('shows a clone from its first walk, and sends the nearest turtle to a dot', () => {
    const scene = traced(
      (t, kept) => Object.assign(kept, { twin: t.clone() }),
      (t) => t.forward(40),
      (_, { twin }) => twin.goto(0, 30),
      (_, { twin }) => twin.teleport(0, 35).dot(),
      (t) => t.forward(5),
    );
    expect(stepsOf(scene).map(({ turtles }) => turtles)).toEqual(['40,0', '40,0 0,30', '40,0 0,35', '45,0 0,35']);
  });

  test('goes through remove, clear and a played drawing', () => {
    const blink = draw((t) => t.wait(1).teleport(50, 50).dot(4));
    const scene = traced(
      (t, kept) => Object.assign(kept, { lid: t.group(() => t.dot(9)) }),
      (t) => t.teleport(20, 30).dot(9),
      (t, { lid }) => t.remove(lid),
      (t) => t.clear(),
      (t) => t.teleport(5, 5).place(blink, { play: true }),
    );
    expect(stepsOf(scene).map(Object.values)).toEqual([
      [1, 1, '0,0'],
      [2, 2, '20,30'],
      [3, 1, '20,30'],
      [4, 0, '20,30'],
      [5, 0, '5,5'],
      [5, 1, '5,5'],
    ]);
  });

  test('is the same with markers as without', () => {
    const program = (mark) => [
      (t) => mark(t).forward(10),
      (t) => mark(t).teleport(0, 20).dot(),
      (t) =>
        t.together(
          () => mark(t.dot()),
          () => t.dot(),
        ),
      (t) => mark(mark(t).clear()),
    ];
    const steps = stepsOf(traced(...program((t) => t.marker('here'))));
    expect(steps).toEqual(stepsOf(traced(...program((t) => t))));
    expect(steps.map(({ marks }) => marks)).toEqual([1, 2, 4, 0]);
  });
});

describe('a click', () => {
  const scene = traced(
    (t) => t.dot(300, { from: [0, 50], to: [0, -50], colors: ['navy', 'gold'] }),
    (t) => t.teleport(0, 40).penDash(4, 6).forward(40),
    (t) => t.teleport(0, 30).penDash(0, 10).forward(40).penDash(),
    (t) => t.local({ x: -30, clip: (t) => t.dot(20), cutout: (t) => t.dot(8) }, (t) => t.dot(60)),
    (t) => t.clone().teleport(30, 0).dot(10),
    (t) => t.teleport(0, -30).dot(30, { center: [0, -30], radius: 5, colors: ['white', 'transparent'] }),
    (t) =>
      t.teleport(30, -30).place(
        draw((t) => t.wait(1).dot(8)),
        { play: true },
      ),
    (t, kept) => Object.assign(kept, { lid: t.teleport(0, 0).group(() => t.dot(10)) }),
    (t, { lid }) => t.remove(lid),
  );
  const shown = steppedByCall(scene);

  test.each([
    ['a dash', [12, 40], 2],
    ['a gap', [17, 40], 1],
    ['the side of a dotted line', [20, 31.2], 3],
    ['a clipped shape', [-23, 0], 4],
    ['what is clipped off', [-15, 0], 1],
    ['what is cut out', [-30, 0], 1],
    ["a clone's dot", [30, 0], 5],
    ['a glow', [0, -30], 6],
    ['the clear part of a glow', [10, -30], 1],
    ['a played drawing', [30, -30], 7],
    ['what was removed', [0, 0], 1],
  ])('on %s', (_, point, line) => expect(lineAt(shown, Infinity, point, 1.5)).toBe(line));

  test('finds a group until it is removed', () => {
    expect(shown.markers.slice(-2).map(({ time }) => lineAt(shown, time, [0, 0], 1))).toEqual([8, 1]);
  });
});

test.each([
  ['t.left(...)', '', true],
  ['b', 'const b = t.left(5).clone();', true],
  ['b.forward(...)', 'let b: Turtle = t.extend({ leaf })', true],
  ['b', 'const b = t.teach({ hop });', true],
  ['bugs[i]', 'const bugs = [1, 2].map(() => t.clone());', true],
  ['bugs', 'const bugs = [1, 2].map(() => t.clone());', false],
  ['p', 'const p = t.clone().position();', false],
  ['t.pen(...)', '', false],
  ['list', 'const list = []; const b = t.clone();', false],
])('a missing call on %s, after "%s", points to teach and extend: %s', (receiver, code, isTurtle) => {
  const { message } = explainError(new TypeError(`${receiver}.banana is not a function`), code, []);
  for (const call of ['teach', 'extend']) expect(message.includes(`t.${call}({ banana })`)).toBe(isTurtle);
});
