import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { follow, openSite, STILL } from './site.ts';

const FILE = readFileSync('tests/fixtures/export-v1.json', 'utf8');
const HAND = '#/make24?tiles=2+3+4+9';
const button = (page, name) => page.getByRole('button', { name });
const methods = (page) => page.locator('.windowed .method').allTextContents();

async function typeAnswer(page, working) {
  await button(page, 'Type it').click();
  await page.getByRole('textbox').fill(working);
}

async function finish(page) {
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: '24 in' }).waitFor();
  await button(page, 'History').click();
}

/** Gives what the page says came of it. */
async function load(page, text) {
  await button(page, 'Files').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const outcome = await page.locator('.store-files [role] p', { hasNotText: 'Loading' }).textContent();
  await page.keyboard.press('Escape');
  return outcome;
}

/** Every record in the database. */
function stored(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('turtleboard'));
    return resultOf(database.transaction('records').objectStore('records').getAll());
  });
}

test('a reload in mid-game keeps the steps and the time, even if the database has not had them', async () => {
  const page = await openSite(HAND, STILL);
  await page.getByRole('timer').filter({ hasNotText: '0:00' }).waitFor();
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  await page.keyboard.type('2*4');
  await page.locator('.tile-pad').getByRole('button', { name: /^8\b/ }).waitFor();
  await page.reload();
  await button(page, 'Resume').waitFor();
  expect(await page.getByRole('timer').textContent()).not.toBe('0:00');
  await button(page, 'Resume').click();
  await page.keyboard.type('9/3*8');
  await button(page, 'History').click();
  await expect.poll(() => methods(page)).toEqual(['9 ÷ 3 × 2 × 4']);
  expect((await stored(page)).filter((record) => record.play)).toHaveLength(1);
});

test('two tabs that finish games at once both have both', async () => {
  const here = await openSite(HAND, STILL);
  const there = await here.context().newPage();
  await there.goto(new URL('#/make24?tiles=3+3+8+8', here.url()).href);
  await typeAnswer(here, '2*4*9/3');
  await typeAnswer(there, '8/(3-8/3)');
  await Promise.all([here, there].map(finish));
  await here.reload();
  for (const page of [here, there])
    await expect.poll(async () => (await methods(page)).sort()).toEqual(['2 × 4 × 9 ÷ 3', '8 ÷ (3 − 8 ÷ 3)']);
});

test.each([
  ['storage is full', 'IDBObjectStore.prototype.put', 'QuotaExceededError'],
  ['does not let Turtleboard store', 'IDBFactory.prototype.open', 'SecurityError'],
])('when the page says "%s", a game is still played, listed and saved to a file', async (cause, call, error) => {
  const page = await openSite('#/make24', STILL);
  await page.addInitScript(`${call} = () => { throw new DOMException('No.', '${error}'); };`);
  await page.reload();
  await follow(page, HAND);
  await typeAnswer(page, '2*4*9/3');
  await finish(page);
  await expect.poll(() => methods(page)).toEqual(['2 × 4 × 9 ÷ 3']);
  const notice = page.getByRole('complementary', { name: 'Storage' });
  expect(await notice.textContent()).toContain(cause);
  const [file] = await Promise.all([page.waitForEvent('download'), notice.getByRole('button').click()]);
  const elsewhere = await openSite('#/make24?view=history', STILL);
  await load(elsewhere, readFileSync(await file.path()));
  await expect.poll(() => methods(elsewhere)).toEqual(['2 × 4 × 9 ÷ 3']);
});

test('a truncated, a foreign and a newer file are each refused with the cause, and nothing changes', async () => {
  const page = await openSite(HAND, STILL);
  await typeAnswer(page, '2*4*9/3');
  await finish(page);
  await expect.poll(() => methods(page)).toHaveLength(1);
  const before = await stored(page);
  expect(await load(page, FILE.slice(0, -40))).toContain('cut short');
  expect(await load(page, '{"games": []}')).toContain('not a file that Turtleboard saved');
  expect(await load(page, JSON.stringify({ ...JSON.parse(FILE), version: 2 }))).toContain('It is in format 2');
  expect(await stored(page)).toEqual(before);
});

test('a file shows its history in a new browser, and adds nothing the second time', async () => {
  const page = await openSite('#/make24?view=history&mode=competitive', STILL);
  expect(await load(page, FILE)).toContain('4 games');
  await expect.poll(() => methods(page)).toHaveLength(3);
  const games = async () => (await stored(page)).filter((record) => record.play);
  const before = await games();
  expect(await load(page, FILE)).toMatch(/^Nothing new/);
  expect(await games()).toEqual(before);
});

test('a game that is open in two tabs follows the one that plays, and counts once', async () => {
  const here = await openSite(HAND, STILL);
  await here.locator('.tile-pad').waitFor();
  await here.keyboard.type('p');
  await expect.poll(() => here.url()).toContain('game=');
  const there = await here.context().newPage();
  await there.goto(here.url());
  await button(there, 'Resume').click();
  await there.keyboard.type('2*4p');
  await expect.poll(async () => (await stored(here)).find(({ play }) => play).play.steps).toHaveLength(1);
  await button(here, 'Resume').click();
  await here.getByText('2 × 4 = 8').waitFor();
  await here.keyboard.type('9/3*8');
  for (const page of [here, there]) await page.getByRole('heading', { name: '24 in' }).waitFor();
  await there.reload();
  await there.getByRole('heading', { name: '24 in' }).waitFor();
  expect((await stored(here)).filter(({ play }) => play)).toHaveLength(1);
});

test('a tapped game shows its steps when it is resumed after a typed one', async () => {
  const page = await openSite(HAND, STILL);
  await page.locator('.tile-pad').waitFor();
  await page.keyboard.type('2*4n');
  await typeAnswer(page, '1 +');
  await button(page, /^Menu/).click();
  await button(page, 'Paused games (2)').press('Enter');
  await page.locator('li', { hasText: '1 step' }).getByRole('button', { name: 'Resume' }).press('Enter');
  await expect.poll(() => page.locator('.pad-steps li').first().textContent()).toBe('2 × 4 = 8');
});
