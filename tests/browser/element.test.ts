import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { drawPicture } from 'turtleboard';
import { afterAll, expect, test } from 'vitest';
import { colorAt, decode, flatPixelsApart, render } from '../pixels.ts';
import { accessibilityFaults } from './axe.ts';
import { newPage } from './page.ts';

const folder = mkdtempSync(join(tmpdir(), 'turtle-board-'));
const SCRIPT = `<script src="${pathToFileURL('dist/turtleboard.js')}"></script>`;
const SMALL = 'tiles="2 3 4" target="20"';

afterAll(() => rmSync(folder, { recursive: true }));

async function open(attributes, { scripts = SCRIPT, head = '', ...options } = {}) {
  const file = join(folder, 'page.html');
  const main = `<main><h1>Lesson</h1><turtle-board id="board" ${attributes}></turtle-board></main>`;
  writeFileSync(file, `<!doctype html><html lang="en"><title>Lesson</title>${head}${main}${scripts}`);
  const page = await newPage(options);
  await page.goto(pathToFileURL(file).href);
  return page;
}

const paperOf = (page) =>
  page.locator('canvas').evaluate((canvas) => canvas.getContext('2d').getImageData(2, 2, 1, 1).data.slice(0, 3).join());
const [LIGHT, DARK] = ['255,255,255', '20,28,38'];
const labelOf = (page) => page.getByRole('img').getAttribute('aria-label');

test('one script tag, even twice, gives an accessible picture that steps by button and key', async () => {
  const page = await open(`${SMALL} class="a" data-b aria-busy="false" width="400"`, {
    scripts: SCRIPT + SCRIPT,
  });
  expect((await page.getByRole('img').boundingBox()).width).toBe(400);
  expect(await accessibilityFaults(page)).toEqual([]);
  const place = () => page.getByRole('slider').getAttribute('aria-valuetext');
  expect(await place()).toBe('Step 2 of 2');
  await page.getByRole('slider').press('Home');
  expect(await place()).toBe('Step 0 of 2');
  await page.getByRole('button', { name: 'Step forward' }).click();
  expect(await place()).toBe('Step 1 of 2');
  expect(await page.getByRole('status').textContent()).toContain('= 5');
  await page.getByRole('button', { name: 'Play' }).click();
  expect(await page.evaluate(() => board.player.time)).toBeGreaterThan(0);
  await expect.poll(place).toBe('Step 2 of 2');
});

test('plays when animated and in sight, unless the reader asks for reduced motion', async () => {
  const page = await open(`${SMALL} animated style="margin-top:300vh"`);
  await page.waitForFunction(() => !board.player.playing);
  await page.evaluate(() => board.scrollIntoView());
  await page.getByRole('button', { name: 'Pause' }).click();
  expect(await page.evaluate(() => board.player.playing)).toBe(false);
  const calm = await open(`${SMALL} animated`, { reducedMotion: 'reduce' });
  expect(await calm.evaluate(() => board.player.playing)).toBe(false);
});

test("follows the page's color scheme, and keeps its place", async () => {
  const page = await open(SMALL, { colorScheme: 'dark' });
  expect(await paperOf(page)).toBe(LIGHT);
  await page.evaluate(() => board.player.seek(0.5));
  await page.addStyleTag({ content: ':root { color-scheme: light dark }' });
  await expect.poll(() => paperOf(page)).toBe(DARK);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(() => paperOf(page)).toBe(LIGHT);
  expect(await page.evaluate(() => board.player.time)).toBe(0.5);
  await page.evaluate(() => board.setAttribute('palette', 'dark'));
  expect(await paperOf(page)).toBe(DARK);
});

test('shows a bad spec as text, and redraws when it is mended', async () => {
  const page = await open('tiles="2 3 4" target="<b>x</b>"');
  expect(await page.getByRole('alert').textContent()).toContain('"<b>x</b>"');
  expect(await page.getByRole('button').count()).toBe(0);
  await page.evaluate(() => board.setAttribute('target', '14'));
  expect(await labelOf(page)).toContain('14');
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.evaluate(() => board.setAttribute('captoin', 'A'));
  expect(await page.getByRole('alert').textContent()).toContain('Did you mean "caption"?');
});

test('frees its player when removed, and draws again when put back', async () => {
  const page = await open(`${SMALL} animated`);
  const states = await page.evaluate(async () => {
    const [element, { player }] = [board, board];
    const canvases = () => element.shadowRoot.querySelectorAll('canvas').length;
    element.remove();
    const removed = [player.playing, canvases()];
    await document.body.append(element);
    return [removed, [element.player.playing, canvases()]];
  });
  expect(states).toEqual([
    [false, 0],
    [true, 1],
  ]);
});

test('knows the numbered theme by name', async () => {
  expect(await labelOf(await open('theme="numbered"'))).toMatch(/^Numbered/);
});

test('takes named themes, before or after the script has loaded', async () => {
  const tokens = `[...'abcd'].map((name) => ({ name, draw: (t) => t.dot(50) }))`;
  const early = `<script>board.themes = { dots: { title: 'Dots', tokens: ${tokens} } }</script>`;
  const page = await open('theme="dots"', { scripts: early + SCRIPT });
  expect(await labelOf(page)).toMatch(/^Dots/);
  await page.evaluate(() => Object.assign(board, { themes: { dots: { ...Turtleboard.reef, title: 'Later' } } }) && 0);
  expect(await labelOf(page)).toMatch(/^Later/);
});

const DARK_PAGE = '<style>:root { color-scheme: dark; background: #f0f }</style>';
const set = (page, properties) => page.evaluate((properties) => void Object.assign(board, properties), properties);
const LINE = '<script>board.drawings = { line: (t) => t.wait(2).forward(100).wait(1).dot(60) }</script>';

test('takes named drawings, counts seconds where there are no markers, and starts again only for a new picture', async () => {
  const page = await open('drawing="line" animated', { scripts: LINE + SCRIPT, reducedMotion: 'reduce' });
  await page.evaluate(() => board.player.seek(1.5));
  expect(await page.getByRole('slider').getAttribute('aria-valuetext')).toMatch(/^1\.5 of 3\.\d seconds$/);
  await page.getByRole('button', { name: 'Step forward' }).click();
  expect(await page.getByRole('status').textContent()).toMatch(/seconds$/);
  const isKept = (size) =>
    page.evaluate((size) => {
      const { player } = board;
      board.drawings = { line: (t) => t.wait(2).forward(100).wait(1).dot(size) };
      return board.player === player;
    }, size);
  expect([await isKept(60), await isKept(70)]).toEqual([true, false]);
  await set(page, { drawings: undefined });
  expect(await page.getByRole('alert').textContent()).toContain('no drawing called "line"');
});

test("takes a palette of one's own, or one for each scheme, or a name", async () => {
  const early = `<script>board.palette = { light: { paper: 'ivory' }, dark: { paper: 'navy', accent: 'red' } }</script>`;
  const page = await open(SMALL, { scripts: early + SCRIPT });
  expect(await paperOf(page)).toBe('255,255,240');
  await page.addStyleTag({ content: ':root { color-scheme: dark }' });
  await expect.poll(() => paperOf(page)).toBe('0,0,128');
  const play = page.getByRole('button', { name: 'Play' });
  expect(await play.evaluate((button) => getComputedStyle(button).backgroundColor)).toBe('rgb(255, 0, 0)');
  await set(page, { palette: 'light' });
  expect([await paperOf(page), await page.getAttribute('#board', 'palette')]).toEqual([LIGHT, 'light']);
  await set(page, { palette: { paper: 'pink' } });
  expect(await paperOf(page)).toBe('255,192,203');
  await set(page, { palette: { papr: 'pink' } });
  expect(await page.getByRole('alert').textContent()).toContain('Did you mean "paper"?');
});

test('a flag that is set as a property, as React does, can say no', async () => {
  const page = await open('seed="42"', { scripts: `<script>board.legend = false</script>${SCRIPT}` });
  const width = async () => (await page.getByRole('img').boundingBox()).width;
  expect(await width()).toBe(drawPicture({ seed: 42, legend: false }).width);
  await set(page, { legend: undefined, outcome: false, loop: false, stopAtWin: true });
  expect(await width()).toBeGreaterThan(1000);
  const flags = () => [board.legend, board.outcome, board.getAttribute('loop'), board.hasAttribute('stop-at-win')];
  expect(await page.evaluate(flags)).toEqual([undefined, false, 'false', true]);
});

test('with no background the page shows through, and the pen is still seen', async () => {
  const page = await open(`${SMALL} background="none"`, { head: DARK_PAGE });
  const shown = async () => decode(await page.locator('.frame').screenshot());
  const tree = await shown();
  expect(colorAt(tree, 10 - tree.width / 2, 0)).toBe('#ff00ffff');
  await page.evaluate(() => {
    board.outerHTML = '<turtle-board id="board" drawing="dot"></turtle-board>';
    board.drawings = { dot: Turtleboard.draw((t) => t.dot(60)) };
  });
  expect(colorAt(await shown(), 0, 0)).toBe('#e8eef5ff');
});

test.each(['', 'palette="dark"'])('prints the finished, light picture and nothing else: %s', async (palette) => {
  const page = await open(`${SMALL} animated ${palette}`, { head: DARK_PAGE });
  await page.getByRole('slider').press('Home');
  await page.emulateMedia({ media: 'print' });
  await page.locator('canvas').waitFor({ state: 'hidden' });
  expect(await page.getByRole('button').count()).toBe(0);
  await page.addStyleTag({ content: 'h1 { display: none }' });
  const printed = decode(await page.locator('.frame').screenshot());
  const finished = await render(drawPicture({ tiles: '2 3 4', target: 20 }));
  expect([printed.width, printed.height]).toEqual([finished.width, finished.height]);
  // Its corners are rounded.
  expect(flatPixelsApart(printed, finished)).toBeLessThan(20);
  await page.emulateMedia({ media: 'screen' });
  expect(await page.getByRole('slider').getAttribute('aria-valuetext')).toBe('Step 0 of 2');
});

test('needs nothing of a Content Security Policy but its script', async () => {
  const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file:">`;
  const page = await open(SMALL, { head });
  expect((await page.locator('.play svg').boundingBox()).width).toBe(22);
  await page.emulateMedia({ media: 'print' });
  await page.locator('.picture > svg').waitFor();
});

test('has a pixel for each of the screen, as a slide is scaled', async () => {
  const page = await open(`${SMALL} width="200"`, {
    head: '<style>main { transform: scale(2); transform-origin: 0 0 }</style>',
  });
  const widths = () => page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.offsetWidth]);
  await expect.poll(widths).toEqual([400, 200]);
  await page.addStyleTag({ content: 'main { transform: scale(3) }' });
  await expect.poll(widths).toEqual([600, 200]);
});

test('reads from left to right on a page that does not', async () => {
  const page = await open(`${SMALL} dir="rtl"`);
  await page.getByRole('slider').press('ArrowLeft');
  const lefts = await page.locator('.place').evaluate(({ firstChild: text }) =>
    [0, 2, 5].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test.each([SMALL, `${SMALL} step="1"`])('fills the screen by key, and comes back by button: %s', async (spec) => {
  const page = await open(spec);
  const height = async () => (await page.locator('canvas').boundingBox()).height;
  const before = await height();
  await page.getByRole('button', { name: 'Full screen' }).press('f');
  await expect.poll(height).toBeGreaterThan(1.5 * before);
  await page.getByRole('button', { name: 'Leave full screen' }).click();
  await expect.poll(height).toBe(before);
  expect(await page.getByRole('button').count()).toBe(spec === SMALL ? 4 : 1);
});

test('has no full-screen button where the browser has no full screen', async () => {
  const scripts = `<script>Object.defineProperty(document, 'fullscreenEnabled', { value: false })</script>${SCRIPT}`;
  const page = await open(SMALL, { scripts });
  expect(await page.getByRole('button').count()).toBe(3);
});
