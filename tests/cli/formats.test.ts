import { expect, test } from 'vitest';
import { withProgress } from '../../src/cli/progress.ts';
import { readGIF } from '../gifs.ts';
import { expectRefusal, folderWith } from './folder.ts';

const FILES = { 'line.js': 'export default (t) => t.forward(300).left(90).forward(200);' };

test('draw saves the turtle walking as a GIF, which loops unless told not to', () => {
  const folder = folderWith(FILES);
  expect(folder.run('draw line.js -o a.gif')).toMatchObject({ status: 0, stdout: 'Saved a.gif\n', stderr: '' });
  folder.run('draw line.js -o b.GIF --no-loop');
  const [looping, once] = ['a.gif', 'b.GIF'].map((name) => readGIF(folder.read(name, null)));
  expect(once.delays.length).toBeGreaterThan(5);
  expect([looping.loops, once.loops, looping.length - once.length]).toEqual([true, false, 2000]);
});

test('an SVG plays only under --animated', () => {
  const folder = folderWith(FILES);
  const svgWith = (...flags) => folder.run(['draw', 'line.js', '-o', 'a.svg', ...flags]) && folder.read('a.svg');
  expect(svgWith()).not.toContain('@keyframes');
  expect(svgWith('--animated')).toMatch(/infinite/);
  expect(svgWith('--animated', '--no-loop')).toMatch(/^(?!.*infinite).*@keyframes/s);
});

test('a PDF has the same bytes on every run', () => {
  const folder = folderWith();
  for (const name of ['a', 'b']) folder.run(`game --seed 42 -o ${name}.pdf`);
  expect(folder.read('a.pdf', 'latin1')).toContain('/MediaBox [0 0 1250 700]');
  expect(folder.read('a.pdf', 'hex')).toBe(folder.read('b.pdf', 'hex'));
});

test.each([
  ['-o a.png --animated', 'A .png file cannot move'],
  ['-o a.pdf --animated', 'A .pdf file cannot move'],
  ['-o a.pdf --no-loop', 'Leave out --no-loop'],
  ['-o a.svg --no-loop', 'Add --animated'],
  ['-o a.gif --palette auto', '--palette for a .gif file'],
  ['--animated', 'Add -o FILE'],
])('%s is refused', (flags, cause) => {
  const folder = folderWith();
  expectRefusal(folder.run(`game --seed 1 ${flags}`), cause);
  expect(folder.names()).toEqual([]);
});

test('progress is shown on a terminal only, and cleared', async () => {
  const writtenTo = async (isTTY) => {
    const written = [];
    await withProgress((show) => [0.25, 0.251, 0.5, 1].map(show), { isTTY, write: (text) => written.push(text) });
    return written;
  };
  expect(await writtenTo(true)).toEqual([expect.stringContaining('25%'), expect.stringContaining('50%'), '\r\x1b[K']);
  expect(await writtenTo(false)).toEqual([]);
});
