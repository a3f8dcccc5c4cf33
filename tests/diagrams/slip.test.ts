import fc from 'fast-check';
import { checkWorking, drawPicture, drawSolution, duration, toSVG } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { parseSpec } from '../../src/spec/text.ts';
import { faultsOf, marksOf, textsOf } from './marks.ts';

const puzzle = { tiles: [75, 3, 9, 4, 8, 4], target: 706 };
const hand = { tiles: [3, 3, 8, 8], target: 24, rules: 'make24' };
const working = '75 + 3 = 78, 78 × 9 = 712';

const isRed = ({ paint }) => paint?.kind === 'solid';
const redTexts = (drawing, time?) => textsOf(drawing, time).flatMap((mark) => (isRed(mark) ? mark.text : []));
const badges = (drawing, time?) => marksOf(drawing, time).filter((mark) => isRed(mark) && mark.node.kind === 'dot');
const allText = (drawing, time?) =>
  textsOf(drawing, time)
    .map(({ text }) => text)
    .join(' ');

/** A badge sits on its frame's corner, and its cross is two lines that meet. */
const isPartOfMark = (mark) => isRed(mark) || (mark.kind === 'line' && mark.paint.role === 'paper');
/** The boxes of two discs can meet where the discs do not. */
function areDiscsApart(...pair) {
  const [a, b] = pair.map(({ box }) => [box.left + box.right, box.top + box.bottom, box.right - box.left]);
  return pair.every(({ node }) => node.kind === 'dot') && Math.hypot(a[0] - b[0], a[1] - b[1]) > a[2] + b[2];
}
const overlapsIn = (drawing, time?) =>
  faultsOf(drawing, time, (...pair) => pair.every(isPartOfMark) || areDiscsApart(...pair));

describe.each(['tree', 'lines', 'brackets'])('%s', (layout) => {
  test.each([
    [puzzle, `${working}, 712 − 4 = 708`, '75 + 3 = 78; 78 × 9 = 712', '712'],
    [puzzle, '75 + 3 = 78 x 9 = 712 - 4', '75 + 3 = 78; 78 × 9 = 712 − 4', '712 − 4'],
    [puzzle, '75 + 3\n× 9 = 712', '75 + 3 = 78; 78 × 9 = 712', '712'],
    [puzzle, '712 = (75 + 3) × 9', '75 + 3 = 78; 78 × 9 = 712', '712'],
    [puzzle, '(75 + 3) × 9 = 78 × 9 = 712', '75 + 3 = 78; 78 × 9 = 712', '712'],
    [puzzle, '75 + 3 = 78,78 × 9 = 712', '75 + 3 = 78; 78 × 9 = 712', '712'],
    [puzzle, '(75 + 3 = 79) × 9', '75 + 3 = 79', '79'],
    [puzzle, '75 + 3 = 78, 9 × 4 = 36, 78 × 8 = 600', '75 + 3 = 78; 9 × 4 = 36; 78 × 8 = 600', '600'],
    [puzzle, '75 + 3 = 78, 78 + 4 = 82, 78 × 9 = 712', '75 + 3 = 78; 78 + 4 = 82; 78 × 9 = 712', '712'],
    [puzzle, '(75 + 3) × (9 − 3) + 4', '75 + 3 = 78; 9 − 3 = 6', '3'],
    [puzzle, '75 + 3 = 78, 78 + 78', '75 + 3 = 78; 78 + 78 = 156', '78'],
    [puzzle, '11 × (75 + 3) = 850', '75 + 3 = 78; 11 × 78 = 850', '11'],
    [puzzle, '75 ÷ 4 × 8', '75 ÷ 4 = 75/4', '75 4'],
    [puzzle, '75/4 = 18.75', '75 ÷ 4 = 18.75', '18.75'],
    [puzzle, '75 + (4 − 9)', '4 − 9 = −5', '−5'],
    [puzzle, '4 − 9 = 5', '4 − 9 = 5', '5'],
    [puzzle, '75 × 9 = 675\nAnswer: 706', '75 × 9 = 675', '706'],
    [puzzle, '75 + 3 = 78, 78 = 79', '75 + 3 = 78', '79'],
    [puzzle, '706', '', '706'],
    [hand, '8 ÷ (3 − 3) + 8', '3 − 3 = 0; 8 ÷ 0 = ?', '?'],
    [hand, '8/3 = 8/3, 3 − 8/3 = 4/6', '8 ÷ 3 = 8/3; 3 − 8/3 = 4/6', '4 6'],
    [hand, '8 × 3 = 24', '8 × 3 = 24', '3 8'],
    [hand, '8', '', '3 3 8'],
    [hand, '8 − 3 = 5 (left: 3 5 5)\n5 × 3', '8 − 3 = 5', '(left: 3 5 5)'],
  ])('%#: draws the steps as written, marks the fault and explains it', (dealt, text, steps, marked) => {
    const drawing = drawSolution(dealt, { working: text, layout, slip: true });
    const { message } = checkWorking(dealt, text);
    expect(drawing.markers.map(({ name }) => name).join('; ')).toBe(steps);
    expect(redTexts(drawing).join(' ')).toBe(marked);
    expect(badges(drawing).length).toBeGreaterThan(0);
    expect(allText(drawing)).toContain(message);
    expect(allText(drawing)).not.toContain('away');
    expect(drawing.description).toContain(`${steps}. A mistake is marked: ${message}`);
    for (const { time } of [...drawing.markers, { time: Infinity }]) expect(overlapsIn(drawing, time)).toEqual([]);
  });

  test('gives nothing away before the faulty step, and all of it at that marker', () => {
    const drawing = drawSolution(puzzle, { working, layout, slip: true });
    const [first, last] = drawing.markers;
    expect([badges(drawing, first.time), allText(drawing, first.time).includes('712')]).toEqual([[], false]);
    expect(last.time).toBe(duration(drawing));
    const spec = { ...puzzle, working, show: layout, slip: true };
    expect(drawPicture({ ...spec, step: 1 }).description).toMatch(/So far: 75 \+ 3 = 78\.$/);
    expect(allText(drawPicture({ ...spec, step: 2 }))).toBe(allText(drawing));
  });

  test('keeps its mark under a highlight, and its sentence clear of a caption', () => {
    const drawing = drawSolution(puzzle, { working, layout, slip: true, highlight: 1, caption: 'Sam, round 2' });
    expect(textsOf(drawing).find(({ text }) => text === '+').paint.role).toBe('accent');
    expect([redTexts(drawing), overlapsIn(drawing)]).toEqual([['712'], []]);
  });

  test('draws a sound working as it does without slip', () => {
    const options = { working: '(75 + 3) × 9', layout };
    expect(drawSolution(puzzle, { ...options, slip: true })).toEqual(drawSolution(puzzle, options));
  });

  test('any fault in a working that can be read is marked, and fits', () => {
    const number = fc.constantFrom(...'3 3 8 8 8 9 4 75 11 24 5 0 8/3 2.5'.split(' '));
    const joint = fc.constantFrom(' + ', ' + ', ' × ', ' × ', ' − ', ' ÷ ', ' = ', '\n', '\n× ');
    const operand = fc.oneof(
      number,
      number,
      fc.tuple(number, joint, number).map((parts) => `(${parts.join('')})`),
    );
    const texts = fc.tuple(operand, fc.array(fc.tuple(joint, operand), { maxLength: 6 }));
    const property = fc.property(fc.constantFrom(puzzle, hand), texts, (dealt, parts) => {
      const text = parts.flat(2).join('');
      const verdict = checkWorking(dealt, text);
      fc.pre(!verdict.valid && verdict.reason !== 'syntax');
      const drawing = drawSolution(dealt, { working: text, layout, slip: true });
      expect(redTexts(drawing), text).not.toEqual([]);
      expect(overlapsIn(drawing), text).toEqual([]);
    });
    fc.assert(property, { numRuns: 200, seed: 1 });
  });
});

test('a spec takes slip as a flag', () => {
  const spec = parseSpec(`tiles: 75 3 9 4 8 4\ntarget: 706\nworking: ${working}\nslip`);
  expect(toSVG(drawPicture(spec))).toBe(toSVG(drawSolution(puzzle, { working, slip: true })));
  expect(() => drawPicture({ ...spec, slip: 'no' })).toThrow(/not 712\. .* turn on "slip"/);
  expect(() => drawPicture({ expression: '1 + 2', slip: true })).toThrow('"slip" is for a puzzle');
});

test.each([
  ['75 + (3', /never closed.* has no picture/],
  [`${'75 + 3 = 78\n'.repeat(40)}78 × 9 = 712`, /not 712\..* has no picture/],
  [`75 + ${'1'.repeat(61)}`, /not one of the tiles.* has no picture/],
])('%#: what cannot be drawn stays an error, which does not point to slip', (text, message) => {
  expect(() => drawSolution(puzzle, { working: text, slip: true })).toThrow(message);
  expect(() => drawSolution(puzzle, { working: text })).toThrow(/^(?!.*slip)/);
});

test('slip must be true or false', () => {
  expect(() => drawSolution(puzzle, { working, slip: 'yes' })).toThrow('needs true or false for slip');
});
