/** @module-tag slow */
// What Tk printed and showed for each program was saved by scripts/tk-results.py.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseDrawing } from '../../src/drawing/parse.ts';
import { decode, flatPixelsApart, render } from '../pixels.ts';
import { python } from './python.ts';

const FOLDER = new URL('programs/', import.meta.url);
const read = (name, encoding) => readFileSync(new URL(name, FOLDER), encoding);
const names = readdirSync(FOLDER).flatMap((file) => (file.endsWith('.py') ? file.slice(0, -3) : []));

async function beside(name) {
  const { drawing, fault, output } = await python(read(`${name}.py`, 'utf8'));
  expect(fault).toBeUndefined();
  const tk = decode(read(`${name}.png`));
  const ours = await render(
    parseDrawing(JSON.stringify({ ...drawing, x: 0, y: 0, width: tk.width, height: tk.height })),
  );
  return { tk, ours, output };
}

test.each(names)('%s.py prints and paints what it does on Tk', async (name) => {
  const { tk, ours, output } = await beside(name);
  expect(output).toBe(read(`${name}.txt`, 'utf8'));
  expect(flatPixelsApart(tk, ours)).toBe(0);
});

test('thin level and upright lines are the very pixels that Tk paints, and as dark', async () => {
  const { tk, ours } = await beside('crisp');
  const darkOnes = ({ data }) => Array.from({ length: data.length / 4 }, (_, i) => i).filter((i) => data[4 * i] < 70);
  expect(darkOnes(tk).length).toBeGreaterThan(1000);
  expect(darkOnes(ours)).toEqual(darkOnes(tk));
});
