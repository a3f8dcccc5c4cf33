import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LOADED_MODULES } from '../../src/run/files/python-source.ts';
import { unpackFiles } from '../../src/site/code-files/code-link.ts';
import { accessibilityFaults } from './axe.ts';
import { button, download, drop, field, openSite, overflowOf, SCREENS, STILL, soon, texts } from './site.ts';
import { cursorLine, fromMenu, middleColor, nameField, paste, problems } from './studio.ts';

const printed = (page) => texts(page, '.console samp');
const SHAPES = 'from turtle import *\n\ndef disc(paint):\n    hideturtle()\n    dot(200, paint)';

const LITTER = `import builtins, js, os, turtle
print(hasattr(builtins, 'litter'), hasattr(js, 'litter'), os.path.exists('/tmp/litter'), turtle.xcor() > 0)
builtins.litter = js.litter = 1
open('/tmp/litter', 'w').close()
turtle.forward(10)`;

const LOADED = `import _imp, sys
names = {*sys.modules, *sys.builtin_module_names, *_imp._frozen_module_names()}
print(*sorted(name for name in names if '.' not in name and name[0] != '_'))`;

// Python takes seconds to start, so one visit tries everything.
test('Python is fetched when it is wanted, and is then edited as JavaScript is', async () => {
  const page = await openSite('#/studio?starter=star', STILL);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.reload();
  await problems(page).getByText('No errors.').waitFor();
  expect(asked.filter((url) => /python|pyodide/.test(url))).toEqual([]);

  // The site lacks Pyodide, then the connection fails, and then all is well.
  await page.evaluate(() => {
    window.answers = [async () => new Response('', { status: 404 }), () => Promise.reject(new TypeError()), fetch];
    window.fetch = (...request) => window.answers[0].apply(window, request);
  });
  await fromMenu(page, 'New', 'Balloons.py');
  for (const advice of ['npm install pyodide', 'Check the connection']) {
    await page.getByRole('alert').getByText(advice).waitFor();
    await page.evaluate(() => void window.answers.shift());
    await button(page, 'Try again').click();
  }
  await page.getByRole('progressbar').waitFor();
  await page.locator('.sheet canvas').waitFor({ timeout: 100_000 });
  await texts(page, '.report section').toEqual(['No errors.']);
  expect(await page.locator('.tok-comment').first().textContent()).toMatch(/^# Balloons/);
  await page.setViewportSize(SCREENS[0]);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect((await overflowOf(page)).across).toBe(0);
  await page.setViewportSize(SCREENS[1]);

  // A shape, a step, a print and an error each lead to their line, in whichever file.
  await drop(page, { 'shapes.py': SHAPES, 'main.pyw': "import shapes\nshapes.disc('red')\nprint('one')" });
  await soon(() => middleColor(page)).toBe('255,0,0');
  await texts(page, '.console button').toEqual(['one line 3 of main.py']);
  await page.locator('.sheet canvas').click();
  await soon(() => cursorLine(page)).toContain('dot(200, paint)');
  await button(page, 'Step back').click();
  await texts(page, '.code-running').toEqual(['    dot(200, paint)']);
  await paste(page, `${SHAPES.replace('200, paint', "200, 'blue'")}\n    missing()`);
  await button(page, /^Error on line 6 of shapes\.py .*missing/).waitFor();
  await texts(page, '.code-error').toEqual([expect.stringContaining('missing')]);
  await soon(() => middleColor(page)).toBe('0,0,255');
  expect((await download(page, 'Save SVG')).toString()).toContain('<circle');

  // These are CPython's first numbers for the seeds 42 and 7.
  await button(page, 'main.py').click();
  const rolling = 'import random, turtle\nturtle.dot(9)\nprint(random.randint(1, 1000))';
  await paste(page, rolling);
  await printed(page).toEqual(['655']);
  await field(page, 'Seed').fill('7');
  await printed(page).toEqual(['332']);
  await nameField(page).fill('dice');
  await button(page, 'Share').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const { code, name, seed } = Object.fromEntries(new URLSearchParams(link.split('?')[1]));
  expect([unpackFiles(code, name), seed]).toEqual([[{ name: 'dice.py', code: rolling }], '7']);

  // A question is asked in the page. Its answer outlasts an edit, unless the question changes.
  const asking = "import turtle\nturtle.ht()\nturtle.dot(200, input('<b>Color?'))\nprint(turtle.numinput('', 'Size?'))";
  await paste(page, asking);
  await field(page, '<b>Color?').waitFor();
  expect(await page.locator('.finding, .code-error').count()).toBe(0);
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Code');
  await field(page, '<b>Color?').fill('red');
  await page.keyboard.press('Enter');
  await field(page, 'Size?').waitFor();
  await soon(() => middleColor(page)).toBe('255,0,0');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.type('5\n');
  await printed(page).toEqual(['<b>Color?red', 'Size? 5', '5.0']);
  await paste(page, `${asking}\nprint('more')`);
  await printed(page).toEqual(['<b>Color?red', 'Size? 5', '5.0', 'more']);
  await paste(page, asking.replace('Size?', 'Sides?'));
  await field(page, 'Sides?').waitFor();
  await texts(page, '.answers .hint').toEqual(['You answered “red”.']);
  await button(page, 'Start again').click();
  await field(page, '<b>Color?').waitFor();
  await page.keyboard.type('blue\n');
  await soon(() => middleColor(page)).toBe('0,0,255');

  for (const run of ['first', 'second']) {
    await paste(page, `${LITTER}\nprint('${run}')`);
    await printed(page).toEqual(['False False False False', run]);
  }

  await paste(page, LOADED);
  await printed(page).toEqual([[...LOADED_MODULES].join(' ')]);

  // Python that is pasted into a JavaScript draft, or dropped as text, is one press from its picture.
  const disc = (color) => `import turtle\r\nturtle.hideturtle()\r\nturtle.dot(200, "${color}")\r\n`;
  await fromMenu(page, 'New', 'Star');
  await paste(page, disc('lime'));
  await button(page, 'Run as Python').waitFor();
  expect(await page.locator('.finding, .code-error').count()).toBe(0);
  await button(page, 'Run as Python').click();
  await soon(() => middleColor(page)).toBe('0,255,0');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Code');
  await drop(page, { 'Star.txt': disc('blue') });
  await button(page, 'Run as Python').click();
  await soon(() => middleColor(page)).toBe('0,0,255');
  expect(await nameField(page).inputValue()).toBe('Star 2.py');
  await paste(page, "export default (t) => t.dot(80, 'red');");
  await button(page, 'Run as JavaScript').click();
  await soon(() => middleColor(page)).toBe('255,0,0');

  await fromMenu(page, 'Drafts', 'Star.py');
  await paste(page, 'for side in range(4):');
  await page.keyboard.type('\nbegin');
  await texts(page, '.cm-completionLabel').toEqual(['begin_fill']);
  await texts(page, '.cm-line').toEqual(['for side in range(4):', '    begin']);
});

test('Replay takes the tokens of a solution, in either language, and its link knows which', async () => {
  const page = await openSite('#/replay?moves=d1+d1+d1', STILL);
  const main = () => page.locator('main').textContent();
  const title = () => page.getByLabel('Theme').locator('option:checked').textContent();
  const script = `export default (t, moves) => moves.forEach(([column, token], i) =>
    t.teleport(100 * 'abcdefg'.indexOf(column) - 300, 100 * (i % 5) - 250).dot(90, ['red', 'gold', 'teal', 'navy'][token - 1]));`;
  await drop(page, { 'dots.js': script });
  await soon(title).toBe('dots');
  await drop(page, { 'skies.py': readFileSync(new URL('../marking/solution.py', import.meta.url), 'utf8') });
  await expect.poll(title, { timeout: 100_000 }).toBe('skies');
  expect((await download(page, 'Save SVG')).toString()).toContain('#191970');
  expect(page.url()).toContain('name=skies.py');
  await page.reload();
  await button(page, 'Run').click();
  await expect.poll(title, { timeout: 100_000 }).toBe('skies');
  await drop(page, { 'mistake.js': script.replace('.dot', '.dott') });
  await soon(main).toContain('mistake.js: Line 2: There is no dott()');
});
