import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accessibilityFaults } from './axe.ts';
import { openSite, STILL } from './site.ts';

async function type(page, text) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(text);
}

test('a keystroke survives a reload that comes before the database has it', async () => {
  const page = await openSite('#/studio', STILL);
  await type(page, '// one');
  await expect.poll(() => page.url()).toContain('draft=');
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  await type(page, ' two');
  await page.reload();
  await type(page, ' three');
  await expect.poll(() => page.locator('.cm-content').textContent()).toContain('// one two three');
});

test.each([
  ['storage is full', 'IDBObjectStore.prototype.put', 'QuotaExceededError'],
  ['does not let Turtleboard store', 'IDBFactory.prototype.open', 'SecurityError'],
])('the page says "%s", keeps working and offers the file', async (cause, call, error) => {
  const page = await openSite('#/studio', STILL);
  await page.addInitScript(`${call} = () => { throw new DOMException('No.', '${error}'); };`);
  await page.reload();
  await type(page, '// unsaved');
  const notice = page.getByRole('complementary', { name: 'Storage' });
  expect(await notice.textContent()).toContain(cause);
  expect(await accessibilityFaults(page)).toEqual([]);
  const [file] = await Promise.all([page.waitForEvent('download'), notice.getByRole('button').click()]);
  const { collections } = JSON.parse(readFileSync(await file.path(), 'utf8'));
  expect(collections.drafts).toMatchObject([{ code: expect.stringContaining('// unsaved') }]);
});
