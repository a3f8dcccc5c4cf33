import { expect, test } from 'vitest';
import { built, fence, publish } from '../lesson-page.ts';
import { visitor } from './visit.ts';

const { clickAt, goTo, run, soon, type } = visitor();

/** In the page: an element of the example, or of its picture. */
const FIND = `window.turtleboardLongestRun = 50000;
  window.example = () => document.querySelector('turtle-code');
  window.part = (selector) => [example().shadowRoot, example().shadowRoot?.querySelector('.drawn').shadowRoot, example()]
    .map((root) => root?.querySelector(selector)).find(Boolean);`;

const open = (opening, code) => goTo(publish(`${built(fence(opening, code))}<script>${FIND}</script>`));
const text = (selector) => soon((selector) => part(selector)?.textContent, selector);
async function click(selector) {
  await soon((selector) => part(selector)?.getBoundingClientRect().width, selector).toBeGreaterThan(0);
  const { x, y, width, height } = await run((selector) => part(selector).getBoundingClientRect().toJSON(), selector);
  await clickAt(x + width / 2, y + height / 2);
}
const middleColor = () =>
  soon(() => {
    const canvas = part('canvas');
    return canvas
      ?.getContext('2d')
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
      .data.join();
  });

test('an exercise is typed, run and solved, and is the same after a reload', async () => {
  const start = 't.penSize(6);\n\n\n\n\n';
  await open('js turtleboard editable goal=square.js', start);
  await click('.run');
  await text('.mismatch').toContain('Not yet.');
  await run(() => location.reload());
  await soon(() => part('.run') && !part('.cm-editor')).toBe(true);
  await click('.writers');
  await soon(() => !!part('.cm-focused')).toBe(true);
  await type('for (const side of [1, 2, 3, 4]) t.forward(100).left(90);');
  await click('.run');
  await text('.verdict').toContain('matches');
  const code = await run(() => example().code);
  await open('js turtleboard editable goal=square.js', start);
  await soon(() => [part('textarea')?.value, part('.tick')?.hidden]).toEqual([code, false]);
});

test('a loop is stopped, and a shape leads to its line', async () => {
  await open('js turtleboard editable', 't.left(1);');
  await soon(() => !!example().run).toBe(true);
  await run(() => (example().code = 'while (true);'));
  await click('.run');
  await text('.report').toBe('Running…');
  await click('.stop');
  await text('.report').toBe('Stopped.');
  await run(() => (example().code = "t.left(1);\nt.dot(150, 'red');"));
  await click('.run');
  await middleColor().toBe('255,0,0,255');
  await click('canvas');
  await text('.cm-activeLine').toContain('t.dot(150');
  await run(() => (document.documentElement.style.colorScheme = 'dark'));
  expect(await run(() => getComputedStyle(part('.desk')).backgroundColor)).toBe('rgb(20, 28, 38)');
});

test('Python asks, and draws the answer', async () => {
  await open('python turtleboard editable', "from turtle import *\nhideturtle()\ndot(150, input('Color? '))");
  await click('.run');
  await click('.answers input');
  await type('blue\n');
  await middleColor().toBe('0,0,255,255');
  await text('.console samp').toBe('Color? blue');
});
