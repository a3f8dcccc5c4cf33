import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { packFiles, unpackFiles } from '../../src/site/code-files/code-link.ts';
import { CLI } from '../cli/folder.ts';
import { accessibilityFaults } from './axe.ts';
import { readersFolder } from './reader.ts';
import { button, drop, follow, openSite, overflowOf, queryOf, SCREENS, STILL, soon, texts } from './site.ts';
import { cursorLine, draftNames, editor, fromMenu, middleColor, nameField, paste, problems } from './studio.ts';

const [RED, BLUE, LIME] = ['255,0,0', '0,0,255', '0,255,0'];
const THEME = `import { disc } from './Shapes.js';
export default { title: 'Discs', tokens: [1, 2, 3, 4].map(disc) };`;
const shapes = (color) =>
  `// Shapes.\n\nexport const disc = (n) => ({ name: '${color} ' + n, draw: (t) => t.dot(150, '${color}') });`;
const linkOf = (codes) => packFiles(Object.entries(codes).map(([name, code]) => ({ name, code })));
const firstToken = (page) => soon(() => page.locator('.tokens img').first().getAttribute('alt'));

async function studioWith(codes, options = {}) {
  const page = await openSite('#/studio?starter=star', { ...STILL, ...options });
  await drop(page, codes);
  await soon(() => queryOf(page)).toHaveProperty('draft');
  return page;
}

test('a shape is changed in its own tab, under the picture of the theme that imports it', async () => {
  const page = await studioWith({ 'shapes.ts': shapes('red'), 'discs.ts': THEME }, { viewport: SCREENS[0] });
  await soon(() => middleColor(page)).toBe(RED);
  await texts(page, '.file-tabs button').toEqual(['discs.ts', 'shapes.ts']);
  await page.locator('.sheet canvas').hover();
  await page.getByText('drawn by line 3 of shapes.ts').waitFor();
  await page.locator('.sheet canvas').click();
  await soon(() => cursorLine(page)).toContain('export const disc');

  await paste(page, shapes('bleu'));
  await page.locator('.code-error').waitFor();
  await button(page, 'discs.ts').click();
  await soon(() => page.locator('.code-error').count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect((await overflowOf(page)).across).toBe(0);
  await button(page, /^Error on line 3 of shapes\.ts "bleu"/).click();
  await soon(() => cursorLine(page)).toContain('bleu');
  await page.keyboard.press('ControlOrMeta+z');
  await soon(() => editor(page).textContent()).not.toContain('bleu');

  await paste(page, shapes('blue'));
  await soon(() => middleColor(page)).toBe(BLUE);
  await fromMenu(page, 'Drafts', /^shapes/);
  await problems(page).getByText('No errors.').waitFor();
  await button(page, 'See it in discs').click();
  await soon(() => queryOf(page)).toMatchObject({ file: 'shapes.ts' });
  await page.reload();
  await soon(() => middleColor(page)).toBe(BLUE);
  expect(await nameField(page).inputValue()).toBe('shapes');
});

test('a change in another tab reruns what imports it, in the Studio and on Replay', async () => {
  const page = await studioWith({ 'discs.ts': THEME, 'shapes.ts': shapes('red') });
  const { draft } = await queryOf(page);
  const other = await page.context().newPage();
  await other.goto(`${page.url()}&file=shapes.ts`);
  await paste(other, shapes('blue'));
  await soon(() => middleColor(page)).toBe(BLUE);
  await follow(page, `#/replay?seed=1&draft=${draft}`);
  await firstToken(page).toBe('blue 1');
  await paste(other, shapes('lime'));
  await firstToken(page).toBe('lime 1');
});

test('a link and a download hold the drafts that are needed and no others, and the command runs the download', async () => {
  const page = await studioWith({
    'diary.ts': 'export const secret = 1;',
    'discs.ts': THEME,
    'shapes.ts': shapes('red'),
  });
  await button(page, 'Share').click();
  await page.getByText('the code of 2 files').waitFor();
  const [, code] = (await page.evaluate(() => navigator.clipboard.readText())).split('code=');
  expect(unpackFiles(code)).toEqual([
    { name: 'discs', code: THEME },
    { name: 'shapes', code: shapes('red') },
  ]);

  const [zip] = await Promise.all([page.waitForEvent('download'), fromMenu(page, 'File', 'Download discs.zip')]);
  const unzipped = Object.entries(unzipSync(readFileSync(await zip.path())));
  expect(unzipped.map(([file]) => file)).toEqual(['discs.ts', 'shapes.ts']);
  const folder = readersFolder(unzipped.map(([file, bytes]) => ({ file, code: strFromU8(bytes) })));
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  expect(folder.node(CLI, 'draw', 'discs.ts', '-o', 'picture.svg')).toMatchObject({ status: 0 });
});

test("a link uses its own files, and a change keeps them all beside the reader's", async () => {
  const page = await studioWith({ 'discs.ts': THEME, 'shapes.ts': shapes('red') });
  await follow(page, `#/studio?code=${linkOf({ discs: THEME, shapes: shapes('gold') })}`);
  await button(page, 'shapes.ts').click();
  await paste(page, shapes('blue'));
  await soon(async () => unpackFiles((await queryOf(page)).code)[1].code).toBe(shapes('blue'));
  await page.reload();
  await button(page, 'Run').click();
  await soon(() => middleColor(page)).toBe(BLUE);
  await paste(page, shapes('lime'));
  await soon(async () => (await draftNames(page)).sort()).toEqual(['discs', 'discs 2', 'shapes', 'shapes 2']);
  await page.reload();
  await soon(() => middleColor(page)).toBe(LIME);
  await fromMenu(page, 'Drafts', /^discs (?!2 )/);
  await soon(() => middleColor(page)).toBe(RED);
});

test("a link cannot import the reader's drafts, even once it is changed", async () => {
  const page = await studioWith({ 'shapes.ts': shapes('red') });
  const code = linkOf({ discs: THEME });
  await follow(page, `#/studio?code=${code}`);
  await button(page, 'Run').click();
  await button(page, /^Error on line 1 .*cannot import your drafts/).waitFor();
  await paste(page, `// Changed.\n${THEME}`);
  await button(page, /^Error on line 2 .*cannot import your drafts/).waitFor();
  expect(await draftNames(page)).toEqual(['shapes']);
  await follow(page, `#/replay?code=${code}`);
  await button(page, 'Run').click();
  await page.getByText(/Line 1: .*cannot import your drafts/).waitFor();
});

test('Replay shows all of a link before Run, plays dropped files, and leads to a fault in one', async () => {
  const page = await openSite(`#/replay?seed=1&code=${linkOf({ discs: THEME, shapes: shapes('red') })}`, STILL);
  await button(page, 'Read the code').click();
  await texts(page, '.linked-file').toEqual([`discs.ts${THEME}`, `shapes.ts${shapes('red')}`]);
  await button(page, 'Run').click();
  await firstToken(page).toBe('red 1');
  await drop(page, { 'shapes.js': shapes('blue'), 'discs.js': THEME, 'game.txt': 'c2 d1' });
  await firstToken(page).toBe('blue 1');
  await soon(() => queryOf(page)).toMatchObject({ moves: 'c2 d1', code: expect.stringMatching(/^2\./) });
  await drop(page, { 'shapes.js': shapes('bleu'), 'discs.js': THEME });
  await page.getByText('discs.js: Line 3 of shapes.ts: "bleu"').waitFor();
  await page.getByRole('link', { name: 'Fix it in the Studio' }).click();
  await button(page, 'shapes.ts').click();
  await soon(() => editor(page).textContent()).toContain('bleu');
});

test('every example in the gallery opens in the Studio, and runs there', async () => {
  const page = await openSite('#/', STILL);
  const links = [];
  for (const card of await page.locator('article').all()) {
    await card.scrollIntoViewIfNeeded();
    links.push(await card.getByRole('link', { name: 'Open in Studio' }).getAttribute('href'));
  }
  const examples = readdirSync('examples').filter((file) => file.endsWith('.ts') && file !== 'shapes.ts');
  expect(links.toSorted()).toEqual(examples.map((file) => `#/studio?example=${file.slice(0, -3)}`));
  for (const link of links) {
    await follow(page, link);
    await soon(() => problems(page).textContent()).toMatch(/^(No errors|The theme passes its check)/);
    expect(await page.locator('.sheet canvas').count(), link).toBe(1);
    expect(await queryOf(page)).toEqual({ example: link.split('=')[1] });
  }
});
