import { expect, test } from 'vitest';
import { allSolutions, drawDeal, formatExpression, randomDeal } from '../../src/entries/index.ts';
import { faultsInEachPalette } from './axe.ts';
import { contrastFaults } from './contrast.ts';
import {
  button,
  choose,
  field,
  messageBeside,
  openSite,
  overflowOf,
  queryOf,
  STILL,
  setNow,
  soon,
  texts,
} from './site.ts';

const PUZZLE = { tiles: [1, 3, 7, 10, 25, 50], target: 765 };
const LINK = 'tiles=1+3+7+10+25+50&target=765';
const SOLUTIONS = allSolutions(PUZZLE).map(({ expression }) => formatExpression(expression));
const DEAL_TIME = Math.round(drawDeal(PUZZLE).markers.at(-1).time * 1000);

const clock = (page) => soon(async () => (await page.locator('[role=timer] text').allTextContents()).join(' '));
const shows = (page, text) => soon(() => page.locator('main').textContent()).toContain(text);

/** The page with its time standing still, and a note of each tone that it plays. */
async function classroom(query = '', options = {}) {
  const page = await openSite(`#/classroom?${query}`, options);
  await page.evaluate(() => {
    globalThis.tones = [];
    OscillatorNode.prototype.stop = function () {
      globalThis.tones.push(this.frequency.value);
      this.disconnect();
    };
  });
  let now = Date.now();
  await setNow(page, now);
  /** Time jumps with no ticks on the way, as in a tab that has slept. */
  const pass = (milliseconds) => {
    now += milliseconds;
    return setNow(page, now);
  };
  return { page, pass, tones: () => page.evaluate(() => globalThis.tones.splice(0)) };
}

async function inSettings(page, change) {
  await button(page, 'Settings').click();
  await change();
  await page.keyboard.press('Escape');
}

test('a whole lesson by pointer', async () => {
  const { page, pass, tones } = await classroom();
  await page.getByRole('img', { name: /952/ }).waitFor();
  await choose(page, '2');
  await button(page, 'Deal').click();
  await clock(page).toBe('30 Dealing');
  const dealt = await queryOf(page);
  expect(dealt.tiles.split(' ').map((tile) => tile > 10)).toEqual([true, true, false, false, false, false]);

  await button(page, 'Manual setup').click();
  await field(page, 'Tiles').fill('1 3 7 10 25 50');
  await field(page, 'Target').fill('765');
  await button(page, 'Play this puzzle').click();
  await pass(DEAL_TIME);
  await clock(page).toBe('30 Take a look');
  expect(await tones()).toEqual([392, 587]);
  await pass(5000 + 12_000);
  await clock(page).toBe('18 Time left');
  await button(page, 'Pause').click();
  await pass(600_000);
  await clock(page).toBe('18 Paused');
  await button(page, 'Resume').click();
  await tones();
  await pass(17_999);
  await clock(page).toBe('1 Time left');
  expect(await tones()).toEqual([1100]);
  await pass(1);
  await clock(page).toBe('0 Time’s up');
  expect(await tones()).toContain(262);
  expect(await page.locator('main').innerHTML()).not.toMatch(/solution|nearest|\d [×+] \d/i);

  await button(page, 'Show answers').click();
  await shows(page, '12 solutions');
  await page.getByRole('button', { name: SOLUTIONS[2] }).click();
  await shows(page, '3 of 12');
  await button(page, 'Next step').click();
  await shows(page, 'Step 1 of');

  await button(page, 'Validate').click();
  const steps = ['25 Minus 10', '50 Plus 1', '15 Times 51'];
  for (const name of steps.flatMap((step) => [...step.split(' '), 'Equals'])) await button(page, name).click();
  await shows(page, 'That makes 765!');
  await soon(tones).toContain(1047);

  await button(page, 'Explore').click();
  await button(page, '50').click();
  await shows(page, 'Can it be done without the 50?');
  await page.getByRole('option', { name: /^250\b/ }).click();
  await soon(() => queryOf(page)).toMatchObject({ tiles: '1 3 7 10 25 50', target: '765', 'explore-target': '250' });

  await button(page, 'New deal').click();
  await clock(page).toBe('30 Dealing');
  expect(await page.locator('main').innerHTML()).not.toMatch(/solution/i);
});

test('a key that comes straight after a dialog has closed is not lost', async () => {
  const { page } = await classroom();
  await page.keyboard.press('?');
  await page.getByRole('dialog').evaluate((dialog) => {
    dialog.close();
    dialog.dispatchEvent(new KeyboardEvent('keydown', { key: 'q', bubbles: true }));
  });
  await soon(() => button(page, 'Sound').getAttribute('aria-pressed')).toBe('false');
});

test('a whole lesson by keyboard', async () => {
  const { page, pass, tones } = await classroom();
  const press = (key) => page.keyboard.press(key);
  await press('?');
  await shows(page, 'Start, pause or resume');
  await press('d');
  await press('Escape');
  await clock(page).toBe('30 Ready');
  await press('q');
  await press('m');
  await field(page, 'Tiles').focus();
  await page.keyboard.type('1 3 7 10 25 50');
  await press('Tab');
  await page.keyboard.type('765\n');
  await clock(page).toBe('30 Dealing');
  await press('Space');
  await pass(21_000);
  await clock(page).toBe('9 Time left');
  for (const key of ['a', 'w', 'e', 'Space']) await press(key);
  await clock(page).toBe('9 Paused');
  await press('t');
  await clock(page).toBe('9 Finished');

  await press('a');
  await shows(page, '12 solutions');
  await press('w');
  await shows(page, '1 of 12');
  await press('ArrowRight');
  await shows(page, 'Step 1 of 3');
  await press('v');
  await page.keyboard.type('25-10=50+1=15*51=');
  await shows(page, 'That makes 765!');
  await press('e');
  await shows(page, 'Tap a tile');
  await press('c');
  await clock(page).toBe('9 Finished');
  expect(await tones()).toEqual([]);

  await button(page, 'New deal').press('Enter');
  await clock(page).toBe('30 Dealing');
  const dealt = await queryOf(page);
  await press('Space');
  await clock(page).toBe('30 Time left');
  expect(await queryOf(page)).toEqual(dealt);
});

test('Space is the clock’s after a click on a control, and the control’s after a Tab to it', async () => {
  const { page } = await classroom(LINK);
  const press = (key) => page.keyboard.press(key);
  const isSoundOn = () => soon(() => button(page, 'Sound').getAttribute('aria-pressed'));
  await choose(page, '2');
  await press('Space');
  await clock(page).toBe('30 Time left');
  await inSettings(page, () => {});
  await press('Space');
  await clock(page).toBe('30 Paused');
  await button(page, 'Sound').click();
  await press('Space');
  await clock(page).toBe('30 Time left');
  await isSoundOn().toBe('false');
  for (const key of ['Tab', 'Shift+Tab', 'Space']) await press(key);
  await isSoundOn().toBe('true');
  await clock(page).toBe('30 Time left');
});

test('each start mode starts the clock in its own way', async () => {
  const { page, pass } = await classroom(LINK);
  for (const [mode, faces] of Object.entries({
    Instant: ['30 Time left', '28 Time left', '24 Time left'],
    Review: ['30 Take a look', '30 Take a look', '29 Time left'],
    'Count-in': ['3 Get ready', '1 Get ready', '27 Time left'],
    Manual: ['30 Ready', '30 Ready', '30 Ready'],
  })) {
    await inSettings(page, () => choose(page, mode));
    await page.keyboard.press('m');
    await field(page, 'Target').press('Enter');
    await clock(page).toBe('30 Dealing');
    for (const [i, wait] of [DEAL_TIME, 2000, 4000].entries()) {
      await pass(wait);
      await clock(page).toBe(faces[i]);
    }
  }
  await inSettings(page, () => page.getByRole('checkbox', { name: 'No limit' }).check());
  await button(page, 'Start').click();
  await pass(3_725_000);
  await clock(page).toBe('62:05 No limit');
});

test('a seed in a link deals its puzzle, and the copied link opens it on a phone', async () => {
  const { page } = await classroom('seed=9B&large=3&difficulty=200-300');
  const { tiles, target } = randomDeal('9B', { large: 3, difficulty: { min: 200, max: 300 }, solvable: true });
  await soon(() => queryOf(page)).toEqual({ tiles: tiles.join(' '), target: String(target) });
  await button(page, 'Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const phone = await openSite(new URL(link).hash, { viewport: { width: 360, height: 740 }, hasTouch: true });
  await phone.getByRole('img', { name: `Make ${target} from ${tiles[0]}, ${tiles[1]}` }).waitFor();
  await clock(phone).toBe('30 Ready');
  for (const name of ['Finish now', 'Show answers', 'Walkthrough', 'Validate', 'Explore']) {
    await button(phone, name).tap();
    expect((await overflowOf(phone)).across, name).toBe(0);
  }
});

test('each view keeps its place through the others, a new deal, Back and a reload', async () => {
  const page = await openSite(`#/classroom?${LINK}`, STILL);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const isOn = (name) => soon(() => page.locator('.discussion [aria-current=true]').allTextContents()).toEqual([name]);
  await choose(page, '3');
  await press('t', 'e');
  await page.getByRole('option', { name: /^250\b/ }).click();
  await button(page, '50').click();
  await page.locator('.explore-answers button').first().click();
  await press('ArrowRight', 'w');
  await shows(page, '1 of 12');
  await press(']', 'ArrowRight', 'ArrowRight', 'l', 'v');
  await choose(page, 'Type it');
  await page.keyboard.type('50 + d');
  await button(page, 'Copy link').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/target=765$/);

  await press('d');
  await soon(() => queryOf(page)).not.toHaveProperty('view');
  await page.goBack();
  await isOn('Validate');
  expect(await page.getByRole('radio', { name: '3', exact: true }).isChecked()).toBe(true);
  await page.reload();
  await isOn('Validate');
  await page.keyboard.type('d');
  expect(await field(page, "The pupil's working").inputValue()).toBe('50 + dd');
  await page.goBack();
  await shows(page, '2 of 12');
  await shows(page, 'Step 2 of 4');
  expect(await page.getByRole('radio', { name: 'Tree' }).isChecked()).toBe(true);
  for (const name of ['Layout A Brackets', 'Layout B Lines']) await page.getByRole('radio', { name }).waitFor();

  await press('e');
  await shows(page, 'Step 1 of 1');
  await button(page, 'Back to the map').click();
  await shows(page, 'without the 50? Yes.');
  expect(await page.locator('.rack-target').textContent()).toBe('Target 250');
  await button(page, 'Back to 765').click();
  await texts(page, '.rack-target').toEqual(['Target 765']);
});

test('on a low projector the map leaves its legend clear, and a typed fault is large', async () => {
  const page = await openSite(`#/classroom?${LINK}&view=explore`, { viewport: { width: 1280, height: 600 } });
  await shows(page, 'targets in reach');
  const lastRow = await page.getByRole('option', { name: /^999\b/ }).boundingBox();
  expect(lastRow.y + lastRow.height).toBeLessThan((await page.locator('.target-map-legend').boundingBox()).y);
  await page.keyboard.press('v');
  await choose(page, 'Type it');
  await page.keyboard.type('50 / 3');
  const size = await page.locator('.validate .error').evaluate((fault) => getComputedStyle(fault).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThan(24);
});

test('bad input gets a message and loses nothing', async () => {
  const { page } = await classroom('tiles=1+3+seven+10&target=765&large=9');
  await messageBeside(page, 'Tiles').toContain('Tile 3 must be a whole number');
  await shows(page, '"large" must be a whole number from 0 to 4');
  await page.keyboard.press('Escape');
  await button(page, 'Manual setup').click();
  expect(await field(page, 'Tiles').inputValue()).toBe('1 3 seven 10');
  await field(page, 'Tiles').fill('1 3 7 10');
  await button(page, 'Play this puzzle').click();

  await inSettings(page, async () => {
    await choose(page, 'Custom');
    await field(page, 'Highest target').fill('999999');
    await field(page, 'Lowest target').fill('999998');
  });
  await choose(page, '0');
  await button(page, 'New deal').click();
  await shows(page, 'No deal with 0 large tiles can make a target from 999998 to 999999.');
  expect(await queryOf(page)).toEqual({ tiles: '1 3 7 10', target: '765' });
  await button(page, 'Finish now').click();
  await button(page, 'Show answers').click();
  await shows(page, '765 is out of reach');
});

test('every screen fits a projector, and axe finds no fault in any theme', async () => {
  const { page } = await classroom(LINK, STILL);
  const screens = { c: 'Restart clock', a: '12 solutions', w: '1 of 12', v: 'Tap or type', e: '12 solutions' };
  expect(await faultsInEachPalette(page)).toEqual([]);
  await page.keyboard.press('t');
  for (const [key, text] of Object.entries(screens)) {
    await page.keyboard.press(key);
    await shows(page, text);
    expect(await overflowOf(page), key).toEqual({ across: 0, down: 0 });
    expect(await faultsInEachPalette(page), key).toEqual([]);
  }
  await page.setViewportSize({ width: 1920, height: 1080 });
  const themes = ['Copper', 'Midnight Studio', 'Chalkboard', 'Ember', 'Steel & Ice'];
  for (const [i, [key, text]] of Object.entries(screens).entries()) {
    await inSettings(page, () => choose(page, themes[i]));
    await page.keyboard.press(key);
    await shows(page, text);
    expect(await overflowOf(page), `${themes[i]}, ${key}`).toEqual({ across: 0, down: 0 });
    expect(await contrastFaults(page), `${themes[i]}, ${key}`).toEqual([]);
  }
});

test('Manual setup is ready for typing, and the pad keeps a refused number on show', async () => {
  const page = await openSite(`#/classroom?${LINK}`, STILL);
  await page.keyboard.press('m');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('25 50 75 100 3 6');
  await page.keyboard.press('Tab');
  await page.keyboard.type('100\n');
  await soon(() => queryOf(page)).toMatchObject({ tiles: '25 50 75 100 3 6', target: '100' });
  await button(page, 'Finish now').click();
  await button(page, 'Validate').click();
  await page.locator('.tile-pad').waitFor();
  await page.keyboard.type('100');
  await shows(page, 'That makes 100!');
  await page.keyboard.type('*3\n100*6\n');
  await shows(page, 'That 100 can be used only once');
  await texts(page, '.pad-steps li').toEqual(['100 × 3 = 300', expect.stringMatching(/^100\s*$/)]);
});

test('a reload keeps the clock and the large numbers, and a new tab waits for Start', async () => {
  const { page, pass } = await classroom(LINK, STILL);
  await choose(page, '3');
  await button(page, 'Start').click();
  await pass(12_000);
  await button(page, 'Pause').click();
  await page.reload();
  await clock(page).toBe('18 Paused');
  await button(page, 'Resume').click();
  await page.reload();
  await clock(page).toMatch(/^1?\d Time left/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await clock(other).toBe('30 Ready');
  expect(await other.getByRole('radio', { name: '3', exact: true }).isChecked()).toBe(true);
});

test('Validate shows a slip as a tree', async () => {
  const page = await openSite(`#/classroom?${LINK}&view=validate`);
  await choose(page, 'Type it');
  await field(page, "The pupil's working").fill('50 + 3 = 54');
  await button(page, 'Show as a tree').click();
  await soon(() => page.locator('.validate-tree').ariaSnapshot()).toContain(
    'A mistake is marked: 50 + 3 is 53, not 54.',
  );
});

test.each([5, 12])('at 1280 × 600, the fault under %i lines of working is clear of the buttons', async (lines) => {
  const page = await openSite(`#/classroom?${LINK}&view=validate`, { viewport: { width: 1280, height: 600 } });
  await choose(page, 'Type it');
  await field(page, "The pupil's working").fill(`${'\n'.repeat(lines - 1)}50 / 3`);
  const [fault, bar] = await Promise.all(
    ['.validate .error', '.teacher-bar'].map((each) => page.locator(each).boundingBox()),
  );
  expect(fault.y + fault.height).toBeLessThanOrEqual(bar.y);
  if (lines === 5) expect((await overflowOf(page)).down).toBe(0);
});
