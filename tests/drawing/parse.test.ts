import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { draw, drawToken, duration, frameAt, parseDrawing, toSVG } from 'turtleboard';
import { expect, test } from 'vitest';
import { toGIF, toPDF, toPNG } from '../../src/entries/node.ts';
import { errorOf, perform, programs } from '../programs.ts';

const OLD = readFileSync('tests/fixtures/release-1.0/drawing.json', 'utf8');
const CALLS = {
  parseDrawing,
  duration,
  toSVG: (drawing) => toSVG(drawing, { animated: true }),
  frameAt: (drawing) => frameAt(drawing, 3),
  place: (drawing) => draw((t) => t.place(drawing, { play: true })),
  drawToken: (drawing) => drawToken({ name: 'Old', drawing }),
  toPNG,
  toGIF: (drawing) => toGIF(drawing, { animated: false }),
  toPDF,
};

test('any drawing comes back whole from its JSON', () => {
  fc.assert(
    fc.property(programs, (calls) => {
      const drawing = draw((t) => perform(t, calls), { speed: 3, background: 'paper' });
      expect(parseDrawing(JSON.stringify(drawing))).toEqual(drawing);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test.each(Object.entries(CALLS))('%s opens format 1, and refuses it damaged', async (_, call) => {
  expect(await call(JSON.parse(OLD))).toEqual(await call(parseDrawing(OLD)));
  const damaged = JSON.parse(OLD.replace('"offsets":[0', '"offsets":["\\"><script>"'));
  await expect(async () => call(damaged)).rejects.toMatchObject({
    code: 'not-a-drawing',
    message: expect.stringMatching(/its [\w.[\]]+\.offsets\[0\] is missing or wrong/),
  });
});

test('format 1 becomes format 2, with its depth counted', () => {
  expect(parseDrawing(`\ufeff${OLD}`)).toMatchObject({ format: 2, depth: 2, trails: [JSON.parse(OLD).trail] });
});

test.each([
  [OLD.slice(0, 500), 'not-a-drawing', 'cut short'],
  ['[1]', 'not-a-drawing', 'a list of 1'],
  [OLD.replace('"format":1', '"format":3'), 'newer-format', 'format 3'],
  [OLD.replace('"title":"Every kind",', ''), 'not-a-drawing', 'its title'],
])('what is no drawing is refused by its cause: %#', (text, code, words) => {
  expect(errorOf(() => parseDrawing(text))).toMatchObject({ code, message: expect.stringContaining(words) });
});
