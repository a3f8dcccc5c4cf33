import { draw, duration } from 'turtleboard';
import { expect, test } from 'vitest';
import { toGIF } from '../../src/entries/node.ts';
import { readGIF } from '../gifs.ts';
import { folderWith } from './folder.ts';

const FILES = { 'line.js': 'export default (t) => t.forward(300).left(90).forward(200);' };

test('draw saves the turtle walking as a GIF, which loops unless told not to', () => {
  const folder = folderWith(FILES);
  expect(folder.run('draw line.js -o a.gif')).toMatchObject({ status: 0, stdout: 'Saved a.gif\n', stderr: '' });
  folder.run('draw line.js -o b.GIF --no-loop');
  const [looping, once] = ['a.gif', 'b.GIF'].map((name) => readGIF(folder.read(name, null)));
  expect(once.delays.length).toBeGreaterThan(5);
  expect([looping.loops, once.loops, looping.length - once.length]).toEqual([true, false, 2000]);
});

test('a long GIF, which the command makes on two threads, is the one that toGIF gives', async () => {
  const program = (t) => t.speed(1).circle(30).wait(6).dot(20, 'red');
  const folder = folderWith({ 'slow.ts': `export default ${program};` });
  expect(folder.run('draw slow.ts -o a.gif')).toMatchObject({ status: 0, stderr: '' });
  const drawing = draw(program, { background: 'paper', speed: 6 });
  expect(duration(drawing)).toBeGreaterThan(6);
  expect(folder.read('a.gif', null).equals(await toGIF(drawing))).toBe(true);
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
