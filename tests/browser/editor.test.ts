import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { libraryHelp } from '../../scripts/library-help.js';
import { STARTERS } from '../../src/site/pages/studio/files/starters.ts';
import { accessibilityFaults } from './axe.ts';
import { newPage } from './page.ts';
import { overflowOf } from './site.ts';

const cacheDir = mkdtempSync(join(tmpdir(), 'turtleboard-vite-'));
let server: ViteDevServer;

// The dev server, since the Studio's own tests cover the built site.
beforeAll(async () => {
  server = await createServer({
    configFile: false,
    root: resolve('tests/browser/editor-page'),
    cacheDir,
    logLevel: 'silent',
    plugins: [libraryHelp()],
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  await server.listen();
});
afterAll(async () => {
  await server?.close();
  rmSync(cacheDir, { recursive: true });
});

async function open(props = {}, options = {}) {
  const page = await newPage(options);
  await page.goto(server.resolvedUrls.local[0]);
  const box = page.getByRole('textbox', { name: 'Code' });
  await box.waitFor();
  const show = (changes) => page.evaluate((next) => window.show(next), changes);
  await show(props);
  return { page, box, show, value: () => page.evaluate(() => window.props.value) };
}

/** CodeMirror ignores keys for the first 75 ms of a list, so a quicker press would prove nothing. */
async function whenListed(page) {
  await page.locator('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)').waitFor();
  await page.waitForTimeout(150);
}

test.each([
  [true, '', 'import turtle', ['Enter'], 'import turtle\n'],
  [true, '', 'import time', ['Enter'], 'import time\n'],
  [true, '', 't.forw', ['Tab'], 't.forward'],
  [false, 'let size = 1, sizes;\n', 'let n = size', ['Enter'], 'let n = size\n'],
  [false, '', 't.forw', ['Enter'], 't.forw\n'],
  [false, '', 't.forw', ['ArrowDown', 'Enter'], 't.forward()'],
  [false, '', 't.forw', ['Tab'], 't.forward()'],
])(
  'Enter takes only a chosen completion (Python: %s): %j, %j, then %j',
  async (isPython, start, text, keys, result) => {
    const { page, box, value } = await open({ isPython, value: `${isPython ? '#' : '//'} A\n${start}` });
    await page.locator('.tok-comment').waitFor();
    await box.press('ControlOrMeta+End');
    await page.keyboard.type(text);
    await whenListed(page);
    for (const key of keys) await page.keyboard.press(key);
    expect((await value()).replace(/^.*\n/, '').replace(/ +$/, '')).toBe(start + result);
  },
);

test('completes a call with its help, then a color', async () => {
  const { page, box, value } = await open();
  await box.pressSequentially('t.left(5).penC');
  await whenListed(page);
  await page.keyboard.press('ArrowDown');
  await expect
    .poll(() => page.locator('.code-help').textContent())
    .toMatch(/^penColor\(color: Color \| Gradient\)Sets the.*tomato/);
  await page.getByRole('option', { name: 'penColor' }).click();
  await page.keyboard.type("'light se");
  await page.getByRole('option', { name: 'light sea green' }).click();
  expect(await value()).toBe("t.left(5).penColor('light sea green')");
  const swatch = page.locator('.cm-content .code-swatch');
  expect(await swatch.evaluate((found) => found.style.backgroundColor)).toBe('rgb(32, 178, 170)');
});

test("lists calls with their parameters' names", async () => {
  const { page, box } = await open();
  await box.pressSequentially('t.');
  await page.getByRole('listbox').waitFor();
  const listed = await page.getByRole('option').allTextContents();
  expect(listed[0]).toBe('forward(distance)');
  expect(listed).toEqual(expect.arrayContaining(['circle(radius, extent?, steps?)', 'home()', 'use(shape, ...args)']));
});

test("completing one of the library's functions imports it", async () => {
  const { page, box, value } = await open();
  await box.pressSequentially('measureT');
  await page.getByRole('option', { name: 'measureText' }).click();
  await page.keyboard.type('; drawTok');
  await page.getByRole('option', { name: 'drawToken' }).click();
  expect(await value()).toBe("import { drawToken, measureText } from 'turtleboard';\nmeasureText; drawToken");
});

test('explains a call under the pointer, whatever the turtle is named', async () => {
  const { page } = await open({ value: 'const ring = (pen: Turtle) => pen.circle(9);' });
  await page.getByText('circle').hover();
  const signature = await page.locator('.code-help-signature').textContent();
  expect(signature).toBe('circle(radius: number, extent?: number, steps?: number)');
});

test('Tab indents, and Escape then Tab leaves', async () => {
  const { page, box, value } = await open({ value: 'x' });
  await box.press('Tab');
  expect(await value()).toBe('  x');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('After');
});

test('undo works within a document, and never reaches the one before', async () => {
  const { box, show, value } = await open();
  await box.pressSequentially('1');
  await show({ docKey: 'second', value: '2' });
  await box.pressSequentially('3');
  for (let i = 0; i < 3; i++) await box.press('ControlOrMeta+z');
  expect(await value()).toBe('2');
});

test('underlines an error, and shows its message as text', async () => {
  const { page, show } = await open({ value: 't.dot();\n  t.foward(9);' });
  await show({ error: { line: 2, column: 5, message: 'No <b>foward</b>' } });
  expect(await page.locator('.code-error').textContent()).toBe('foward');
  expect(await page.locator('.code-error-message').textContent()).toBe('No <b>foward</b>');
  await show({ error: { line: 99, message: 'Past the end' } });
  expect(await page.locator('.code-error').textContent()).toBe('t.foward(9);');
  await show({ error: undefined });
  expect(await page.locator('.code-error, .code-error-message').count()).toBe(0);
});

test('the active line comes into view without the focus, and a revealed line takes it', async () => {
  const { page, show, value } = await open({ value: Array.from({ length: 400 }, (_, i) => `  n${i + 1}`).join('\n') });
  await show({ activeLine: 300 });
  const running = page.locator('.code-running');
  expect(await running.textContent()).toBe('  n300');
  const [line, frame] = [await running.boundingBox(), await page.locator('.cm-scroller').boundingBox()];
  expect(line.y).toBeGreaterThanOrEqual(frame.y);
  expect(line.y + line.height).toBeLessThanOrEqual(frame.y + frame.height);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  await show({ reveal: { line: 20 } });
  await page.keyboard.type('-');
  expect((await value()).split('\n')[19]).toBe('  -n20');
});

test.each(['light', 'dark'])('is accessible and fits a phone, in %s', async (colorScheme) => {
  const props = { value: STARTERS.star.code, activeLine: 5, error: { line: 7, message: 'A message' } };
  const { page, show } = await open(props, { colorScheme, viewport: { width: 360, height: 740 }, hasTouch: true });
  for (const activeLine of [2, 5, 7]) {
    await show({ activeLine });
    expect(await accessibilityFaults(page)).toEqual([]);
  }
  expect((await overflowOf(page)).across).toBe(0);
});

test('a program typed line by line gets each closing bracket once', async () => {
  const { page, box, show, value } = await open();
  await box.pressSequentially('f({ a: [\n{\nb: 1,\n},\n] });');
  expect(await value()).toBe('f({ a: [\n  {\n    b: 1,\n  },\n] });');
  // One that is missing is still typed.
  await show({ value: 'f(g(1)' });
  await box.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(')');
  expect(await value()).toBe('f(g(1))');
});

test('Python that is typed key by key comes out as it was typed, indented', async () => {
  const { page, box, value } = await open({ isPython: true, value: '# A\n' });
  await page.locator('.tok-comment').waitFor();
  await box.press('ControlOrMeta+End');
  const lines = [
    'def side(n):',
    `    """It's one side."""`,
    '    if n:',
    '        print(f"{n}", \'\')',
    '    else:',
    '        pass',
  ];
  await page.keyboard.type(lines.map((line) => line.trim()).join('\n'), { delay: 20 });
  expect(await value()).toBe(['# A', ...lines].join('\n'));
});
