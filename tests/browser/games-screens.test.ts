import { expect, test } from 'vitest';
import { allSolutions } from '../../src/entries/index.ts';
import { faultsInEachPalette } from './axe.ts';
import { button, choose, LESSON, openSite, overflowOf, setNow, soon } from './site.ts';

const open = (hash, width = 1280, height = 720) =>
  openSite(hash, { reducedMotion: 'reduce', viewport: { width, height } });
const VERSUS = '#/versus?tiles=75+3+9+4+10+1&target=706';

const working = (page) => page.getByRole('textbox', { name: /working/ });

async function openTopic(hash, key, ready) {
  const page = await open(hash);
  await button(page, 'Finish now').click();
  await page.keyboard.press(key);
  await page.locator(ready).first().waitFor();
  return page;
}

test('Validate fills a projector, and keeps a method while other views are shown', async () => {
  const page = await openTopic(LESSON, 'v', '.tile-pad');
  await page.keyboard.type('25-10=');
  const steps = page.locator('.pad-steps');
  expect((await steps.boundingBox()).height).toBeGreaterThan(400);
  expect((await steps.locator('li').first().boundingBox()).height).toBeGreaterThan(65);
  await choose(page, 'Type it');
  await working(page).fill('50 +');
  for (const name of ['Answers', 'Puzzle', 'Validate']) await page.getByRole('button', { name }).first().click();
  expect(await working(page).inputValue()).toBe('50 +');
  await choose(page, 'Tap it in');
  await soon(() => steps.textContent()).toContain('25 − 10 = 15');
});

test('a long list stops at 120, and no bracket that fits a line is broken', async () => {
  const { length } = allSolutions({ tiles: [2, 3, 4, 6, 8, 100], target: 120 });
  const page = await openTopic('#/classroom?tiles=2+3+4+6+8+100&target=120', 'e', '.answers li');
  expect(await page.locator('.answers h2').textContent()).toBe(`${length} solutions`);
  expect(await page.locator('.answers li').count()).toBe(120);
  const broken = await page.locator('.answer-bracket').evaluateAll(
    (brackets) =>
      brackets.filter((bracket) => {
        const isWrapped = bracket.offsetHeight > 2 * Number.parseFloat(getComputedStyle(bracket).fontSize);
        return bracket.getClientRects().length > 1 || (isWrapped && bracket.textContent.length < 16);
      }).length,
  );
  expect(broken).toBe(0);
});

test('a Versus working outlasts its tab and another link, until it is declared', async () => {
  const first = await open(VERSUS);
  const [context, site] = [first.context(), first.url().split('#')[0]];
  async function reopen(old, hash) {
    const page = await context.newPage();
    await old.close();
    await page.goto(site + hash);
    return page;
  }
  await working(first).fill('75 × 9');
  const second = await reopen(first, '#/versus');
  expect(await working(second).inputValue()).toBe('75 × 9');
  await second.goto(`${site}#/versus?tiles=2+50&target=100`);
  await soon(() => working(second).inputValue()).toBe('');
  await second.goto(site + VERSUS);
  await button(second, 'Declare 675').click();
  await second.locator('.result').waitFor();
  await button(await reopen(second, '#/versus'), 'Deal the next round').waitFor();
});

test('on a phone the masthead is one line that reaches every page, and round buttons are round', async () => {
  for (const hash of [LESSON, VERSUS]) {
    const page = await open(hash, 360, 740);
    expect((await page.locator('.masthead').boundingBox()).height).toBe(56);
    const { width, height } = await button(page, 'Sound').boundingBox();
    expect(width).toBeCloseTo(height, 0);
    for (const link of await page.locator('.masthead nav a').all()) await link.click({ trial: true });
    expect((await overflowOf(page)).across).toBe(0);
  }
});

test('axe passes the dialogs, the clock and Versus in each palette', async () => {
  const page = await open(LESSON);
  const check = async (screen) => expect(await faultsInEachPalette(page), screen).toEqual([]);
  for (const name of ['Settings', 'Manual setup', 'Print worksheet', 'Shortcuts']) {
    await button(page, name).click();
    await page
      .locator(name === 'Print worksheet' ? '.worksheet-page' : 'dialog[open]')
      .first()
      .waitFor();
    await check(name);
    await page.keyboard.press('Escape');
  }
  const now = Date.now();
  await setNow(page, now);
  await button(page, 'Start').click();
  await setNow(page, now + 25_000);
  await page.locator('.nearly-up').waitFor();
  await check('a running clock');
  await page.getByRole('link', { name: 'Versus' }).click();
  await page.locator('.undealt').waitFor();
  await check('the opening of Versus');
  await button(page, 'Deal').click();
  await choose(page, 'Tap it in');
  await page.locator('.pad-tiles button').first().click();
  await check('tapping in Versus');
});
