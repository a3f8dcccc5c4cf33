import { expect, test } from 'vitest';
import { accessibilityFaults } from './axe.ts';
import { button, choose, download, follow, openSite, overflowOf, queryOf, soon, texts } from './site.ts';

const NOON = Date.UTC(2026, 2, 14, 12);
const PHONE = { viewport: { width: 360, height: 740 }, colorScheme: 'dark' };

/** A game whose tiles are joined from left to right by the signs. */
function game(minute, tiles, signs, seconds, more) {
  const steps = [...signs].map((op, i) => ({ left: i && 3 + i, op, right: i + 1 }));
  const play = { puzzle: { tiles, target: 24, rules: 'make24' }, steps };
  const plain = { history: 'first', mode: 'competitive', helped: false, own: false };
  return {
    id: `g${minute}`,
    ...plain,
    play,
    milliseconds: seconds * 1000,
    finishedAt: NOON + minute * 60_000,
    ...more,
  };
}
const GAMES = [
  game(0, [12, 2, 3, 6], '/*+', 50),
  game(1, [1, 2, 3, 4], '***', 10),
  game(2, [6, 6, 6, 6], '+++', 90, { helped: true, own: true }),
  game(3, [5, 6, 6, 7], '+++', 30),
];
const NEWEST = ['30.0 s', '1:30.0', '10.0 s', '50.0 s'];

const times = (page) => texts(page, '.taken b');
const select = (page, time) => page.getByRole('checkbox', { name: new RegExp(`(^| )${time}`) }).check();
const close = (page) => button(page, 'Close').click();
const fileOf = (games) => JSON.stringify({ format: 'turtleboard', version: 1, collections: { 'make24-games': games } });

async function load(page, text) {
  await button(page, 'Files').click();
  const file = { name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('dialog [type=file]').setInputFiles(file);
  await page.getByText(/^Added|^Nothing new/).waitFor();
  await close(page);
}
async function open(games, options) {
  const settings = { reducedMotion: 'reduce', locale: 'en-US', timezoneId: 'UTC', ...options };
  const page = await openSite('#/make24?view=history&mode=competitive', settings);
  if (games.length > 0) await load(page, fileOf(games));
  return page;
}
const save = async (page, name) => String(await download(page, name));
async function expectLog(page, patterns) {
  await button(page, 'Activity log').click();
  await texts(page, '.activity span').toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
}
async function solve(page, expression) {
  await button(page, /^(Type|Tap) it/).waitFor();
  if (await button(page, /^Type it/).isVisible()) await button(page, /^Type it/).click();
  await page.getByLabel('Your expression').fill(expression);
  await button(page, 'Check').click();
  await button(page, /^Next/).waitFor();
}
async function showHistory(page) {
  await page.evaluate(() => {
    location.hash = '#/make24?view=history&mode=competitive';
  });
}

test('games are shown, sorted both ways by both keys, filtered and classed anew', async () => {
  const page = await open(GAMES);
  await times(page).toEqual(NEWEST);
  expect((await page.locator('.windowed label').nth(1).innerText()).replace(/\s+/g, ' ')).toBe(
    '6 6 6 6 1:30.0 Slow 6 + 6 + 6 + 6 Mar 14, 2026, 12:02 PM Helped · Own numbers',
  );
  await texts(page, '.progress-card dd').toEqual(['3', '10.0 s', '30.0 s']);
  expect(await accessibilityFaults(page)).toEqual([]);
  const fastest = ['10.0 s', '30.0 s', '50.0 s', '1:30.0'];
  const orders = { oldest: NEWEST.toReversed(), newest: NEWEST, slowest: fastest.toReversed(), fastest };
  for (const [order, expected] of Object.entries(orders)) {
    await page.getByLabel('Sort').selectOption(order);
    await times(page).toEqual(expected);
  }
  await choose(page, 'Steady');
  await times(page).toEqual(['30.0 s', '50.0 s']);

  await button(page, 'Limits').click();
  for (const [quick, message] of [
    ['soon', 'Type a whole number of seconds from 1 to 3,600.'],
    ['70', 'Steady must be more than quick, which is 70.'],
  ]) {
    await page.getByLabel('Quick: up to').fill(quick);
    await button(page, 'Set limits').click();
    await texts(page, 'dialog .error').toEqual([message]);
  }
  await page.getByLabel('Steady: up to').fill('100');
  await page.getByLabel('Quick: up to').fill('30');
  await button(page, 'Set limits').click();
  await times(page).toEqual(['50.0 s', '1:30.0']);
  await soon(() => queryOf(page)).toMatchObject({ sort: 'fastest', class: 'steady' });
  await page.reload();
  await times(page).toEqual(['50.0 s', '1:30.0']);
  await expectLog(page, ['sorted: fastest', 'sorted: slowest', 'sorted: newest', 'sorted: oldest', 'loaded']);
});

test('one game or several are deleted and moved, and each change is undone', async () => {
  const page = await open(GAMES, PHONE);
  await select(page, '10.0 s');
  await button(page, 'Delete').click();
  await times(page).toEqual(['30.0 s', '1:30.0', '50.0 s']);
  await texts(page, ':focus').toEqual(['Undo']);
  await select(page, '30.0 s');
  await select(page, '50.0 s');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect((await overflowOf(page)).across).toBe(0);
  await button(page, 'Move to recreational').click();
  await times(page).toEqual(['1:30.0']);
  await choose(page, 'Recreational');
  await times(page).toEqual(['30.0 s', '50.0 s']);
  await select(page, '30.0 s');
  await button(page, 'Move to competitive').click();
  await times(page).toEqual(['50.0 s']);
  await choose(page, 'Competitive');
  await select(page, 'Select all');
  await button(page, 'Delete').click();
  await page.getByText('No competitive games yet').waitFor();
  for (const expected of [['30.0 s', '1:30.0'], ['1:30.0'], ['30.0 s', '1:30.0', '50.0 s'], NEWEST]) {
    await button(page, 'Undo').click();
    await times(page).toEqual(expected);
  }
  const undone = ['Game restored', '2 games moved back', 'Game moved back', '2 games restored'];
  await expectLog(page, [...undone, '2 games deleted', 'Game moved', '2 games moved', 'Game deleted', 'loaded']);
});

test('a selected game that the filter hides is not deleted', async () => {
  const page = await open(GAMES);
  await select(page, 'Select all');
  await choose(page, 'Slow');
  await button(page, 'Delete').click();
  await page.getByText('No game is slow.').waitFor();
  await choose(page, 'All');
  await times(page).toEqual(['30.0 s', '10.0 s', '50.0 s']);
});

test('a retry is kept beside the old attempt, and practice goes from the slowest hand', async () => {
  const page = await open(GAMES);
  await button(page, 'Try again: 1 2 3 4').click();
  await solve(page, '1*2*3*4');
  await showHistory(page);
  await texts(page, '.marks').toEqual(['Retry of 10.0 s', 'Helped · Own numbers']);
  await times(page).toEqual([expect.any(String), ...NEWEST]);
  await texts(page, '.progress-card dd').toEqual(['3', '10.0 s', '30.0 s']);
  await button(page, 'Practice my slowest').click();
  await solve(page, '6+6+6+6');
  await button(page, /^Next/).click();
  await solve(page, '12/2*3+6');
  await showHistory(page);
  await texts(page, '.marks').toEqual([
    'Retry of 50.0 s',
    'Retry of 1:30.0 · Own numbers',
    'Retry of 10.0 s',
    'Helped · Own numbers',
  ]);
});

test('a history is saved, loaded elsewhere and exported as CSV', async () => {
  const page = await open(GAMES);
  await button(page, 'Files').click();
  const saved = await save(page, 'Save this history');
  const rows = (await save(page, 'Save as CSV')).trim().split(/\r?\n/);
  expect([rows.length, rows[2]]).toEqual([5, expect.stringContaining('1 2 3 4","1 × 2 × 3 × 4",10,')]);
  await close(page);
  await expectLog(page, ['saved as CSV: 4 games', 'saved to a file: 4 games', 'loaded from a file. Added 4 games']);
  expect(await accessibilityFaults(page)).toEqual([]);

  const other = await open([]);
  await other.getByText('No competitive games yet').waitFor();
  expect(await accessibilityFaults(other)).toEqual([]);
  await other.getByRole('link', { name: 'Choose a level and play' }).click();
  await button(other, 'History').click();
  await load(other, saved);
  await times(other).toEqual(NEWEST);
});

test('a new history starts empty, and the old one can be returned to', async () => {
  const page = await open(GAMES);
  const menu = page.url().split('?')[0];
  await follow(page, menu);
  await button(page, 'Change history').click();
  await page.getByLabel('Name of a new history').fill('<b>Spring</b>');
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Start a new history').click();
  await page.getByText('Carrying on with <b>Spring</b>').waitFor();
  await showHistory(page);
  await page.getByText('No competitive games yet').waitFor();
  await follow(page, menu);
  await button(page, 'Change history').click();
  await button(page, 'Open: My history').click();
  await showHistory(page);
  await times(page).toEqual(NEWEST);
});

test('a long list holds only the rows near the screen, and the keys reach every one', async () => {
  const page = await open(Array.from({ length: 1000 }, (_, i) => game(i, [1, 2, 3, 4], '***', 10)));
  const focused = () => soon(() => page.locator('li:focus-within').getAttribute('aria-posinset'));
  await page.locator('.windowed input').first().focus();
  for (const [key, row] of Object.entries({ ArrowDown: 2, PageDown: 12, Home: 1, End: 1000, ArrowUp: 999 })) {
    await page.keyboard.press(key);
    await focused().toBe(String(row));
  }
  await page.locator('[aria-posinset="995"][aria-setsize="1000"]').waitFor();
  expect(await page.locator('.windowed li').count()).toBeLessThan(40);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight / 2));
  await page.locator('[aria-posinset="500"]').waitFor();
  await focused().toBe('999');
  for (const key of ['Space', 'Tab', 'Tab']) await page.keyboard.press(key);
  await texts(page, ':focus').toEqual(['Delete']);
  await page.keyboard.press('Enter');
  await page.locator('[aria-setsize="999"]').first().waitFor();
});

test("a retry keeps the list's sort and filter, and a move leaves the next game's mode", async () => {
  const page = await open(GAMES.map((each) => ({ ...each, level: 'easy' })));
  await page.getByLabel('Sort').selectOption('slowest');
  await choose(page, 'Steady');
  await button(page, 'Try again: 5 6 6 7').click();
  await solve(page, '5+6+6+7');
  await button(page, 'History').click();
  await times(page).toEqual(['50.0 s', '30.0 s']);
  await select(page, '30.0 s');
  await button(page, 'Move to recreational').click();
  await times(page).toEqual(['50.0 s']);
  await choose(page, 'Recreational');
  await button(page, 'Menu').click();
  const isCompetitive = () => page.getByRole('radio', { name: 'Competitive' }).isChecked();
  await page.locator('.m24-menu').waitFor();
  expect(await isCompetitive()).toBe(true);
  await follow(page, '#/make24');
  expect(await isCompetitive()).toBe(true);
});
