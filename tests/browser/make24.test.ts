import { expect, test } from 'vitest';
import { formatExpression, solve } from '../../src/entries/index.ts';
import { rateHand } from '../../src/numbers/rate-hand.ts';
import { accessibilityFaults } from './axe.ts';
import { follow, openSite, overflowOf, soon, texts } from './site.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const button = (page, name) => page.locator('main').getByRole('button', { name, exact: true });
const cards = (page) => texts(page, '.pad-tiles button');

/** Opens the page with a clock that moves only when it is told to. */
async function open(query = '', options = {}) {
  const page = await openSite('#/make24', { reducedMotion: 'reduce', ...options });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(new Date('2026-03-14T12:00:00Z'));
  if (query) await follow(page, `#/make24?${query}`);
  return page;
}
async function tap(page, ...names) {
  for (const name of names) await button(page, name).first().tap();
}
async function dealt(page) {
  await page.locator('.tile-pad').waitFor();
  return (await page.locator('.pad-tiles button').allTextContents()).map(Number);
}
async function playByKeys(page, seconds) {
  await page.keyboard.press('n');
  return solveByKeys(page, seconds);
}
async function solveByKeys(page, seconds) {
  const tiles = await dealt(page);
  await page.clock.fastForward(seconds * 1000);
  await page.keyboard.press('t');
  await page.keyboard.insertText(formatExpression(solve({ tiles, target: 24, rules: 'make24' }).expression));
  await page.keyboard.press('Enter');
  await page.locator('.m24-result').waitFor();
  return tiles;
}
async function expectFitsAndAccessible(page) {
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  // axe waits on timers.
  await page.clock.resume();
  expect(await accessibilityFaults(page)).toEqual([]);
}

test('a linked hand is tapped out on a phone, through fractions, with no time in sight until the end', async () => {
  const page = await open('tiles=3+3+8+8&mode=recreational', PHONE);
  await cards(page).toEqual(['3', '3', '8', '8']);
  await page.clock.fastForward(47_000);
  await tap(page, '8', 'Plus', '3', 'Undo', '8', 'Divided by', '3');
  await cards(page).toEqual(['8/3', '3', '8']);
  expect(await page.locator('main').textContent()).not.toContain('47');
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  await tap(page, '3', 'Minus', '8/3', '8', 'Divided by', '1/3');
  await texts(page, 'h1').toEqual(['24 in 47.0 s ']);
  await texts(page, 'figcaption').toEqual(['Your method 8 ÷ (3 − 8 ÷ 3)']);
  await page.getByText('A game with your own numbers does not count').waitFor();
  await page.getByText('That is the only solution').waitFor();
  await expectFitsAndAccessible(page);
});

test('games at the keyboard are compared with those before, but not with one that is left out', async () => {
  const page = await open('level=hard');
  await soon(() => page.getByRole('radio', { name: 'Hard' }).isChecked()).toBe(true);
  expect(rateHand(await playByKeys(page, 20)).level).toBe('hard');
  await page.getByText('Your first competitive time').waitFor();
  const again = async (seconds) => {
    await page.keyboard.press('n');
    await page.getByRole('textbox').press('Escape');
    await playByKeys(page, seconds);
  };
  await again(10);
  await texts(page, 'h1').toEqual(['24 in 10.0 s New best!']);
  await again(1);
  await page.keyboard.press('l');
  await again(12);
  await texts(page, 'dt, dd').toEqual(['Best 10.0 s', '2.0 s slower', 'Average 15.0 s', '3.0 s faster']);
  await page.keyboard.press('m');
  await button(page, 'Paused games').waitFor();
  await expectFitsAndAccessible(page);
});

test('a pause, a hidden tab and a reload hide the numbers, and keep the steps and the time', async () => {
  const page = await open('tiles=11+13+7+7');
  await dealt(page);
  await page.keyboard.type('11+13');
  await page.clock.fastForward(5000);
  await page.keyboard.press('p');
  await page.clock.fastForward(60_000);
  await texts(page, '[role=timer]').toEqual(['0:05']);
  expect(await page.locator('main').textContent()).not.toMatch(/11|13|7/);
  await page.keyboard.press('p');
  await page.clock.fastForward(3000);
  await page.reload();
  // The shell opens its page on a timer.
  await page.clock.runFor(1000);
  await button(page, 'Resume').click();
  await cards(page).toEqual(['24', '7', '7']);
  await texts(page, '[role=timer]').toEqual(['0:08']);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await button(page, 'Resume').waitFor();

  for (const name of ['Menu', 'New game', 'Menu', 'Paused games (2)']) {
    await page.clock.fastForward(1000);
    await button(page, name).click();
  }
  for (const name of ['Discard', 'Undo']) await button(page, name).first().click();
  await texts(page, '.m24-paused li b').toEqual(['Competitive · Easy', 'Competitive · Own numbers']);
  await button(page, 'Resume').last().click();
  await cards(page).toEqual(['24', '7', '7']);
  await page.keyboard.type('+7-7');
  await texts(page, 'h1').toEqual(['24 in 8.0 s ']);
  const other = page.locator('.m24-others button').last();
  await other.click();
  await texts(page, 'figcaption').toEqual([`Another way ${await other.textContent()}`]);
});

test('hints come in stages from the position reached, and the game remembers them', async () => {
  const page = await open('tiles=3+3+8+8', { ...PHONE, colorScheme: 'dark' });
  await dealt(page);
  await page.keyboard.type('3+8h');
  await texts(page, '.m24-hint').toEqual(['This cannot get to 24. Undo the last step.']);
  await tap(page, 'Start over', 'Hint');
  await texts(page, '.m24-hint').toEqual(['Start with the 8.']);
  await tap(page, 'More');
  await texts(page, '.m24-hint').toEqual(['Try 8 ÷ 3 = 8/3.']);
  await expectFitsAndAccessible(page);
  await page.keyboard.type('(3+3+8+8)\n');
  await page.getByText('That makes 22, not 24.').waitFor();
  await tap(page, 'Solution', 'Finish with this');
  await page.getByText('A helped game does not count').waitFor();
});

test('numbers that cannot make 24 are refused, and can be mended', async () => {
  const page = await open('tiles=1+1+1+1');
  await page.getByText('1, 1, 1 and 1 cannot make 24').waitFor();
  await page.getByRole('textbox', { name: 'Four numbers' }).fill('4719');
  await page.keyboard.press('Enter');
  await cards(page).toEqual(['4', '7', '1', '9']);
  await page.goBack();
  await button(page, 'Paused games (1)').waitFor();
});

test('Practice my slowest and Try again deal old hands, and set no record', async () => {
  const page = await open('level=easy');
  await button(page, 'New game').waitFor();
  const press = async (name) => {
    await button(page, name).first().click();
    await page.getByRole('textbox').press('Escape');
  };
  const quick = await playByKeys(page, 10);
  await button(page, 'Menu').click();
  // Another level, so that it cannot be the same hand.
  await page.getByRole('radio', { name: 'Hard' }).check();
  await press('New game');
  const slow = await solveByKeys(page, 40);
  await button(page, 'History').click();
  await press('Practice my slowest');
  expect(await solveByKeys(page, 2)).toEqual(slow);
  await texts(page, 'h1').toEqual(['24 in 2.0 s ']);
  await press('Next to practice (1 left)');
  expect(await solveByKeys(page, 3)).toEqual(quick);
  await button(page, 'Next game').waitFor();
  await button(page, 'History').click();
  await press(`Try again: ${slow.join(' ')}`);
  expect(await solveByKeys(page, 4)).toEqual(slow);
  await texts(page, 'dt').toEqual(['Best 10.0 s', 'Average 25.0 s']);
});

test('Try another keeps a game that has steps in it, and only such a game', async () => {
  const page = await open('tiles=11+13+7+7', PHONE);
  await tap(page, '11', 'Plus', '13', 'Try another');
  await texts(page, '.m24-hint').toEqual(['Your last game waits under Paused games.']);
  await tap(page, 'Try another', 'Menu', 'Paused games (2)');
  await page.locator('li', { hasText: '1 step' }).getByRole('button', { name: 'Resume' }).tap();
  await cards(page).toEqual(['24', '7', '7']);
});

test('half a typed expression stays with its game until the game is solved', async () => {
  const page = await openSite('#/make24?tiles=3+3+8+8', { reducedMotion: 'reduce', ...PHONE });
  const typed = () => soon(() => page.getByRole('textbox').inputValue());
  await tap(page, 'Type it');
  await page.keyboard.type('8/');
  await tap(page, 'Tap it');
  await page.keyboard.type('(3');
  await tap(page, 'Pause', 'Resume');
  await typed().toBe('8/(3');
  await page.reload();
  await tap(page, 'Resume');
  await typed().toBe('8/(3');
  await tap(page, 'Try another');
  await texts(page, '.m24-hint').toEqual(['Your last game waits under Paused games.']);
  await typed().toBe('');
  await tap(page, 'Menu', 'Paused games (2)');
  const row = page.locator('li', { hasText: 'part typed' });
  await row.getByRole('button', { name: 'Discard' }).tap();
  await tap(page, 'Undo');
  await row.getByRole('button', { name: 'Resume' }).tap();
  await typed().toBe('8/(3');
  await page.keyboard.type('-8/3)\n');
  await page.locator('.m24-result').waitFor();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('typed');
});

test('Back leads to the menu from a result, and from the history that follows one', async () => {
  const page = await open('mode=competitive&level=easy');
  await page.clock.resume();
  for (const next of [undefined, 'History']) {
    await button(page, 'New game').click();
    await solveByKeys(page, 1);
    if (next) await button(page, next).click();
    await page.goBack();
    await button(page, 'New game').waitFor();
  }
  await page.goForward();
  await texts(page, 'h1').toEqual(['Make 24 history']);
});

test('the deal is off the clock, is shown once to a racing player, and can be skipped', async () => {
  const page = await open('level=easy', { ...PHONE, reducedMotion: 'no-preference' });
  await tap(page, 'New game');
  await button(page, 'Skip the deal').waitFor();
  await page.clock.runFor(1800);
  expect(await dealt(page)).toHaveLength(4);
  await texts(page, '[role=timer]').toEqual(['0:00']);
  await tap(page, 'Try another');
  expect(await dealt(page)).toHaveLength(4);
  await tap(page, 'Menu');
  await page.getByRole('radio', { name: 'Recreational' }).tap();
  await tap(page, 'New game', 'Skip the deal');
  expect(await dealt(page)).toHaveLength(4);
});
