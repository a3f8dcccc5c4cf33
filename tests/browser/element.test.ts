import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { accessibilityFaults } from './axe.ts';
import { newPage } from './page.ts';

const folder = mkdtempSync(join(tmpdir(), 'turtle-board-'));
const SCRIPT = `<script src="${pathToFileURL('dist/turtleboard.js')}"></script>`;
const SMALL = 'tiles="2 3 4" target="20"';

afterAll(() => rmSync(folder, { recursive: true }));

async function open(attributes, { scripts = SCRIPT, ...options } = {}) {
  const file = join(folder, 'page.html');
  const main = `<main><h1>Lesson</h1><turtle-board id="board" ${attributes}></turtle-board></main>`;
  writeFileSync(file, `<!doctype html><html lang="en"><title>Lesson</title>${main}${scripts}`);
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

test('takes named themes, before or after the script has loaded', async () => {
  const tokens = `[...'abcd'].map((name) => ({ name, draw: (t) => t.dot(50) }))`;
  const early = `<script>board.themes = { dots: { title: 'Dots', tokens: ${tokens} } }</script>`;
  const page = await open('theme="dots"', { scripts: early + SCRIPT });
  expect(await labelOf(page)).toMatch(/^Dots/);
  await page.evaluate(() => Object.assign(board, { themes: { dots: { ...Turtleboard.reef, title: 'Later' } } }) && 0);
  expect(await labelOf(page)).toMatch(/^Later/);
});
