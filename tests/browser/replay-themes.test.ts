import { expect, test } from 'vitest';
import { packFiles, unpackFiles } from '../../src/site/code-files/code-link.ts';
import { accessibilityFaults } from './axe.ts';
import { button, drop, openSite, overflowOf, queryOf, STILL } from './site.ts';

const KITES = `import { defineTheme } from 'turtleboard';
const kite = (color: string) => ({ name: color + ' kite', draw: (t) => t.dot(150, color) });
export default defineTheme({ title: 'Kites', tokens: ['red', 'gold', 'teal', 'navy'].map(kite) });`;

const packCode = (code) => packFiles([{ name: 'Kites', code }]);
const firstToken = (page) => expect.poll(() => page.locator('.tokens img').first().getAttribute('alt'));
const chooseTheme = (page, label) => page.getByLabel('Theme', { exact: true }).selectOption({ label });
const fault = (page) => expect.poll(() => page.locator('.side .error').allTextContents().then(String));
const storedDrafts = (page, records = []) =>
  page.evaluate(async (records) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('turtleboard'));
    const table = database.transaction('records', 'readwrite').objectStore('records');
    for (const record of records) table.put(record, ['drafts', record.id]);
    return result(table.getAll());
  }, records);

test("a link's code can be read, waits for Run each time, and makes no draft", async () => {
  const code = packCode(KITES);
  const page = await openSite(`#/replay?seed=42&step=3&code=${code}`, STILL);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await button(page, 'Read the code').click();
  expect(await page.locator('.source').textContent()).toBe(KITES);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.locator('iframe').count()).toBe(0);
  await firstToken(page).not.toBe('red kite');
  await chooseTheme(page, 'space');
  await chooseTheme(page, 'Linked, not run');
  await button(page, 'Run').click();
  await firstToken(page).toBe('red kite');
  await expect.poll(() => queryOf(page)).toEqual({ seed: '42', step: '3', code });
  expect(await page.getByRole('link', { name: 'Edit in the Studio' }).getAttribute('href')).toBe(
    `#/studio?code=${code}`,
  );
  await page.reload();
  await button(page, 'Run').waitFor();
  await firstToken(page).not.toBe('red kite');
  expect(await storedDrafts(page)).toEqual([]);
});

test('a theme file plays, and one that fails leaves it playing', async () => {
  const page = await openSite(`#/replay?seed=42&code=${packCode(KITES).slice(0, -9)}`, STILL);
  await fault(page).toContain('damaged or cut short');
  await drop(page, { 'kites.ts': KITES });
  await firstToken(page).toBe('red kite');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a theme').click();
  await (await chooser).setFiles({
    name: 'bad.ts',
    mimeType: 'text/plain',
    buffer: Buffer.from(KITES.replace('dot', 'dto')),
  });
  await fault(page).toMatch(/^bad\.ts: Line 2: .*dto/);
  await firstToken(page).toBe('red kite');
  await chooseTheme(page, 'space');
  await firstToken(page).not.toBe('red kite');
  await chooseTheme(page, 'Kites');
  await firstToken(page).toBe('red kite');
  expect(unpackFiles((await queryOf(page)).code)[0].code).toBe(KITES);
});

test("drafts that are themes are offered, and the copied link carries the draft's code", async () => {
  const page = await openSite('#/replay?seed=42&draft=gone', STILL);
  await fault(page).toContain('no such draft');
  const times = { createdAt: 1, updatedAt: 1, revision: 1 };
  await storedDrafts(page, [
    { id: 'k', name: 'My kites', code: KITES, ...times },
    { id: 's', name: 'Circle', code: 'export default (t) => t.circle(9);', ...times },
  ]);
  await page.reload();
  await expect.poll(() => page.locator('optgroup option').allTextContents()).toEqual(['My kites']);
  await chooseTheme(page, 'My kites');
  await expect.poll(() => queryOf(page)).toEqual({ seed: '42', step: '35', draft: 'k' });
  await page.reload();
  await firstToken(page).toBe('red kite');
  await button(page, 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.split('#')[1]).toBe(`/replay?seed=42&step=35&code=${packCode(KITES)}`);
});
