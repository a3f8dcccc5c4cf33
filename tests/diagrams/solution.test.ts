import { checkWorking, drawSolution, duration, TurtleboardError } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { faultsOf, marksOf, textsOf } from './marks.ts';

const puzzle = { tiles: [75, 3, 9, 4, 8], target: 705 };
const working = '(75 + 3) × 9';
const shown = (drawing, time) => textsOf(drawing, time).map(({ text }) => text);

describe.each(['tree', 'lines', 'brackets'])('%s', (layout) => {
  const drawing = drawSolution(puzzle, { working, layout });
  const [first, last] = drawing.markers;

  test('has a marker for each step, the last at its end', () => {
    expect(drawing.markers.map(({ name }) => name)).toEqual(['75 + 3 = 78', '78 × 9 = 702']);
    expect(last.time).toBe(duration(drawing));
  });

  test('starts with the puzzle alone', () => {
    const brackets = layout === 'brackets' ? [...'()()'] : [];
    expect(shown(drawing, 0).sort()).toEqual(['75', '3', '9', '4', '8', '705', 'TARGET', ...brackets].sort());
    expect(marksOf(drawing, 0).filter(({ opacity }) => opacity < 1)).toEqual([]);
  });

  test('shows a whole step at its marker, and nothing of the next', () => {
    expect(shown(drawing, first.time)).toEqual(expect.arrayContaining(['+', '78']));
    for (const later of ['×', '702', 'away']) expect(shown(drawing, first.time)).not.toContain(later);
    expect(marksOf(drawing, first.time)).toEqual(marksOf(drawing, first.time + 0.2));
  });

  test('keeps the accent for the step in hand', () => {
    const colorOf = (sign, time) => textsOf(drawing, time).find(({ text }) => text === sign).paint.role;
    expect([colorOf('+', first.time), colorOf('+', last.time), colorOf('×', last.time)]).toEqual([
      'accent',
      'ink',
      'accent',
    ]);
  });

  test('ends with the unused tiles dimmed, and how far off it is', () => {
    expect(textsOf(drawing).flatMap(({ text, opacity }) => (opacity < 1 ? text : []))).toEqual(['4', '8']);
    expect(shown(drawing).slice(-2)).toEqual(['3', 'away']);
    expect(shown(drawSolution({ ...puzzle, target: 702 }, { layout }))).not.toContain('away');
  });

  test('is a still picture when one tile is the answer', () => {
    const single = drawSolution({ tiles: [5, 100], target: 100 }, { layout });
    expect([single.markers, duration(single), faultsOf(single)]).toEqual([[], 0, []]);
  });

  test.each(['Round 1', 'many words '.repeat(60), 'W'.repeat(200), 'a\nb\nc\nd\ne'])('fits caption %#', (caption) => {
    const captioned = drawSolution(puzzle, { working, layout, caption });
    expect(faultsOf(captioned)).toEqual([]);
    expect(shown(captioned).join('')).toContain(caption[0]);
  });
});

test('the turtle walks two branches for each step of a tree', () => {
  const {
    trails: [trail],
  } = drawSolution(puzzle, { working });
  expect(trail.filter(({ from, to }) => Math.abs(from - to) > 89)).toHaveLength(4);
});

test('says it all in words', () => {
  expect(drawSolution(puzzle, { working, caption: 'Round 1' })).toMatchObject({
    title: 'Making 702 from 75, 3, 9, 4, and 8',
    description:
      'Round 1. The tiles are 75, 3, 9, 4, and 8. The target is 705. 75 + 3 = 78; 78 × 9 = 702. The answer, 702, is 3 away. Not used: 4 and 8.',
  });
});

test('an illegal working gets the message of the checker, as text or as an expression', () => {
  const advice = 'To draw the working with this mistake marked, turn on "slip".';
  const message = `${checkWorking(puzzle, '75 ÷ 9').message} ${advice}`;
  const expression = { op: '/', left: { tile: 75, index: 0 }, right: { tile: 9, index: 2 } };
  for (const illegal of ['75 ÷ 9', expression]) {
    expect(() => drawSolution(puzzle, { working: illegal })).toThrow(new TurtleboardError('bad-working', message));
  }
});

test.each([
  [{ tiles: [1, 1, 1, 1], target: 24, rules: 'make24' }, {}, 'no way to make 24 from 1, 1, 1, and 1'],
  [puzzle, { layout: 'line' }, 'Did you mean "lines"?'],
  [puzzle, { workings: '75' }, 'Did you mean "working"?'],
  [puzzle, { working: null }, 'An expression is'],
  [puzzle, { working: '' }, 'no working yet'],
  [undefined, { working }, 'A puzzle is an object'],
])('refuses bad input %#', (bad, options, message) => {
  expect(() => drawSolution(bad, options)).toThrow(message);
});
