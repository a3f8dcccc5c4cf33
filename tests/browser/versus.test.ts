import { expect, test } from 'vitest';
import { formatExpression, solve } from '../../src/entries/index.ts';
import { settleRound } from '../../src/site/pages/versus/match.ts';
import { faultsInEachPalette } from './axe.ts';
import { button, choose, download, follow, openSite, overflowOf, queryOf, texts } from './site.ts';

const open = (hash, options) =>
  openSite(hash, { reducedMotion: 'reduce', locale: 'en-US', timezoneId: 'UTC', ...options });
const LINK = '#/versus?tiles=75+3+9+4+10+1&target=706';
const EXACT = '(75 + 3) × 9 + 4';
const NOON = new Date('2026-03-14T12:00:00Z');

const working = (page) => page.getByRole('textbox', { name: 'Your working' });
const score = (page) => texts(page, '.scoreboard b');

async function dealtPuzzle(page) {
  await page.locator('.deal').waitFor();
  const { tiles, target } = await queryOf(page);
  return { tiles: tiles.split(' ').map(Number), target: Number(target) };
}
async function tap(page, ...names) {
  for (const name of names) await button(page.locator('.tile-pad'), name).click();
}
async function tabTo(page, control) {
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${control}`);
}
const fileOf = (rounds) => Buffer.from(JSON.stringify({ format: 'turtleboard', version: 1, collections: { rounds } }));
const load = (page, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'rounds.json', mimeType: 'application/json', buffer });

test('a match by pointer is recorded, reopened, exported, deleted and loaded again', async () => {
  const page = await open(LINK);
  await page.clock.setFixedTime(NOON);
  await choose(page, 'Tap it in');
  await tap(page, '75', 'Divided by', '4');
  await page.getByText('75 ÷ 4 is not a whole number').waitFor();
  await tap(page, '75', 'Plus', '3', '9', 'Times', '78');
  await page.reload();
  await tap(page, '4', 'Plus', '702');
  await button(page, 'Declare 706').click();
  await texts(page, '.result h2').toEqual(['A draw: you both score']);
  expect(await page.locator('.declaration .stage').count()).toBe(2);

  await page.clock.setFixedTime(+NOON + 60_000);
  await choose(page, '4');
  await button(page, 'Deal the next round').click();
  const second = await dealtPuzzle(page);
  expect(second.tiles.filter((tile) => tile > 10)).toHaveLength(4);
  await button(page, 'Pass').click();
  await texts(page, 'figcaption').toEqual(['You passed 0 points', `Rachel made ${second.target}, on target 10 points`]);
  await page.reload();
  await score(page).toEqual(['10', '20']);
  await button(page, 'New match').click();
  await page.reload();
  await score(page).toEqual(['0', '0']);

  await choose(page, 'History');
  await texts(page, '.history h3').toEqual(['Match 1: you 10, Rachel 20']);
  await button(page, /^Open the round for 706, Mar 14, 2026, 12:00/).click();
  await page.reload();
  await texts(page, '.written').toEqual(['4 + 9 × (75 + 3)', expect.any(String)]);
  await button(page, 'Back to the history').click();

  const csv = String(await download(page, 'Save as CSV')).split('\r\n');
  expect(csv).toHaveLength(4);
  expect(csv[1]).toContain(`2026-03-14 12:00:00,1,"75 3 9 4 10 1",706,"4 + 9 × (75 + 3)",706,10,`);
  const json = await download(page, 'Save this history');
  expect(JSON.parse(String(json)).collections).toMatchObject({
    rounds: [{ ...second, player: { value: null } }, { playedAt: +NOON }],
  });
  await button(page, /^Delete the round for 706, .*12:00/).click();
  await texts(page, '.history h3').toEqual(['Match 1: you 0, Rachel 10']);
  await button(page, 'Undo deleting 1 round').click();
  await texts(page, '.history h2').toEqual(['History: 2 rounds']);
  await button(page, 'Delete all').click();
  await texts(page, '.history h2').toEqual(['History: 0 rounds']);
  await load(page, json);
  await texts(page, '.history h3').toEqual(['Match 1: you 10, Rachel 20']);
});

test('a match by keyboard, with a fault corrected and no clock', async () => {
  const page = await open('#/versus');
  await page.clock.install({ time: NOON });
  await tabTo(page, button(page, 'Deal'));
  await page.keyboard.press('Enter');
  const first = await dealtPuzzle(page);
  await page.keyboard.type(`${first.tiles[0]} + 11`);
  await texts(page, '.working mark').toEqual(['11']);
  await page.keyboard.press('Control+Enter');
  await page.getByText('Correct the underlined part, or pass.').waitFor();
  await page.clock.fastForward('01:00:00');
  await page.reload();
  expect(await working(page).inputValue()).toBe(`${first.tiles[0]} + 11`);
  await tabTo(page, working(page));
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(formatExpression(solve(first).expression));
  await page.keyboard.press('Control+Enter');
  await button(page, 'Deal the next round').waitFor();
  await score(page).toEqual(['10', '10']);

  await page.keyboard.press('Enter');
  await dealtPuzzle(page);
  await tabTo(page, button(page, 'Pass'));
  await page.keyboard.press('Enter');
  await texts(page, '#announcement').toEqual([expect.stringContaining('Rachel wins the round. You passed.')]);
  await page.reload();
  await score(page).toEqual(['10', '20']);
});

test('every tab scores a round once, and follows New match and a loaded file', async () => {
  const here = await open(LINK);
  async function newTab(hash) {
    const page = await here.context().newPage();
    await page.goto(new URL(hash, here.url()).href);
    return page;
  }
  const there = await newTab(LINK);
  for (const page of [here, there]) await working(page).fill(EXACT);
  await Promise.all(
    [here, there].map((page) => page.evaluate(() => document.querySelector('.answer .primary')?.click())),
  );
  for (const page of [here, there]) await button(page, 'Deal the next round').waitFor();
  for (const page of [here, there]) await score(page).toEqual(['10', '10']);

  await button(there, 'New match').click();
  await there.close();
  await score(here).toEqual(['0', '0']);
  const restarted = await newTab(LINK);
  await texts(restarted, '.result h2').toEqual(['A draw: you both score']);
  await score(restarted).toEqual(['0', '0']);

  const stamp = { id: 'r', match: 'm', playedAt: 0 };
  const rounds = [settleRound(stamp, { tiles: [2, 50], target: 100 }, { player: '', rachel: '2 × 50' })];
  await choose(restarted, 'History');
  await load(restarted, fileOf(rounds));
  await texts(restarted, '.history h2').toEqual(['History: 2 rounds']);
  const file = await download(restarted, 'Save this history');
  await choose(restarted, 'Play');
  await score(restarted).toEqual(['0', '0']);

  const elsewhere = await open('#/versus?show=history');
  await load(elsewhere, file);
  await texts(elsewhere, '.history h2').toEqual(['History: 2 rounds']);
  await choose(elsewhere, 'Play');
  await score(elsewhere).toEqual(['0', '0']);
});

test('Back goes through the views, and keeps the round in hand and what can be undone', async () => {
  const page = await open(LINK);
  await button(page, 'Pass').click();
  await page.locator('.result').waitFor();
  await choose(page, 'History');
  await button(page, /^Open/).click();
  await button(page, 'Back to the history').click();
  await button(page, 'Delete all').click();
  await choose(page, 'Play');
  await button(page, 'Deal').click();
  await working(page).fill('1 +');
  await page.goBack();
  await button(page, 'Undo deleting 1 round').click();
  for (const shown of ['.reopened', '.history', '.deal']) {
    await page.goBack();
    await page.locator(shown).waitFor();
  }
  expect(await working(page).inputValue()).toBe('1 +');
});

test('on a phone, Declare, a refused step and the next Deal are in sight', async () => {
  const page = await open(LINK, { viewport: { width: 390, height: 720 } });
  async function edgesOf(part) {
    const { y, height } = await part.boundingBox();
    return { top: y, bottom: y + height };
  }
  await choose(page, 'Tap it in');
  await tap(page, '75', 'Times', '9', '10', 'Divided by', '4');
  const declare = await edgesOf(button(page, 'Declare 675'));
  expect(declare.bottom).toBeLessThan(720);
  expect((await edgesOf(page.locator('.pad-message .error'))).bottom).toBeLessThan(declare.top);
  await button(page, 'Declare 675').click();
  expect((await edgesOf(button(page, 'Deal the next round'))).bottom).toBeLessThan(720);
});

test('Rachel gives the nearest value to a target out of reach, and a damaged link loses nothing', async () => {
  const page = await open('#/versus?tiles=2+50&target=103');
  await working(page).fill('50 + 2');
  await page.evaluate(() => location.assign('#/versus?tiles=2+fifty&target=103'));
  await page.getByText('This link is damaged. Tile 2').waitFor();
  await button(page, 'Declare 52').click();
  await texts(page, 'figcaption').toEqual(['You made 52, 51 away 0 points', 'Rachel made 100, 3 away 7 points']);
  await button(page, 'Copy link').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#\/versus\?tiles=2\+50&target=103$/);
});

test('the history pages through thousands of rounds, on a phone', async () => {
  const page = await open('#/versus?show=history', { viewport: { width: 360, height: 740 } });
  const round = settleRound({}, { tiles: [75, 3, 9, 4], target: 706 }, { player: '', rachel: EXACT });
  const rounds = Array.from({ length: 2000 }, (_, i) => ({ ...round, id: `r${i}`, match: `m${i >> 2}`, playedAt: i }));
  await load(page, fileOf(rounds));
  await texts(page, '.history h2').toEqual(['History: 2,000 rounds']);
  expect(await page.locator('.history li').count()).toBe(20);
  await button(page, 'Older').click();
  await texts(page, '.history h3').toContain('Match 495: you 0, Rachel 40');
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'H2']);
  await page.getByRole('combobox', { name: 'Page' }).selectOption('Page 100 of 100');
  await texts(page, '.history h3').toContain('Match 1: you 0, Rachel 40');
  expect((await overflowOf(page)).across).toBe(0);
  await button(page, /^Open/).first().click();
  await page.goBack();
  await texts(page, '.history h3').toContain('Match 1: you 0, Rachel 40');
});

test('axe finds nothing in any palette', async () => {
  const page = await open(LINK);
  // By the second round there is a score and a history.
  for (const title of ['Copper', 'Ember']) {
    await button(page, 'Settings').click();
    await choose(page, title);
    await page.keyboard.press('Escape');
    await working(page).fill('75 ÷ 4');
    expect(await faultsInEachPalette(page), title).toEqual([]);
    await working(page).fill('75 × 9');
    await button(page, 'Declare 675').click();
    await page.locator('.result').waitFor();
    expect(await faultsInEachPalette(page), title).toEqual([]);
    await choose(page, 'History');
    expect(await faultsInEachPalette(page), title).toEqual([]);
    await button(page, /^Open/).first().click();
    await button(page, 'Play it again').click();
  }
});

test('a single tile is declared by tapping, and its result leaves Play when its round is deleted', async () => {
  const link = '#/versus?tiles=25+50+75+100+3+6&target=100';
  const page = await open(link);
  await choose(page, 'Tap it in');
  await tap(page, '75');
  await button(page, 'Declare 75').waitFor();
  await tap(page, '100');
  await button(page, 'Declare 100').click();
  await score(page).toEqual(['10', '10']);
  await choose(page, 'History');
  await button(page, 'Delete all').click();
  await choose(page, 'Play');
  await texts(page, '.result h2').toEqual(['An example round']);
  await follow(page, link);
  await button(page, 'Pass').waitFor();
});
