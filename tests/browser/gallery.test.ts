import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultsInBothSchemes } from './axe.ts';
import { openSite, overflowOf, queryOf, SCREENS, STILL } from './site.ts';

const sourceOf = (file) => readFileSync(`examples/${file}`, 'utf8');
const EXAMPLES = readdirSync('examples').filter(
  (file) => file.endsWith('.ts') && /^export default/m.test(sourceOf(file)),
);

async function scrollTo(page, file) {
  const card = page.locator(`[aria-labelledby="example-${file.replace(/\.ts$/, '')}"]`);
  await card.scrollIntoViewIfNeeded();
  await card.locator('canvas').waitFor();
  return card;
}

test('opens on a seeded game playing, which leads to Replay', async () => {
  const page = await openSite('');
  await expect.poll(() => page.locator('.place').textContent()).toMatch(/^Move [1-9]/);
  const { seed } = await queryOf(page);
  await page.getByRole('link', { name: 'Replay this game' }).click();
  expect(await page.getByLabel('Seed', { exact: true }).inputValue()).toBe(seed);
  await expect.poll(() => page.title()).toBe('Replay · Turtleboard');
  expect(await page.locator('canvas').count()).toBe(1);
});

test('shows the still picture under reduced motion', async () => {
  const page = await openSite('#/?seed=42', STILL);
  await expect.poll(() => page.locator('.place').textContent()).toBe('Move 35 of 35');
  expect(await page.getByRole('button', { name: 'Pause' }).count()).toBe(0);
});

test('shows each example beside its source, drawn only once it is near', async () => {
  const page = await openSite('#/', STILL);
  expect(await page.locator('article').count()).toBe(EXAMPLES.length);
  expect(await page.locator('article canvas').count()).toBeLessThan(3);
  for (const file of EXAMPLES) {
    const card = await scrollTo(page, file);
    const [firstLine] = sourceOf(file).split('\n');
    expect(await card.locator('pre').textContent()).toBe(sourceOf(file));
    expect(`// ${await card.locator('header p').textContent()}`).toBe(firstLine.replaceAll('`', ''));
  }
});

test('a picture is still until it is clicked', async () => {
  const page = await openSite('#/', STILL);
  const card = await scrollTo(page, 'flower.ts');
  const picture = () => card.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const still = await picture();
  await card.locator('canvas').click();
  await card.getByRole('button', { name: 'Pause' }).waitFor();
  await page.keyboard.press('Home');
  expect(await picture()).not.toBe(still);
  await page.keyboard.press('End');
  await expect.poll(() => card.locator('.place').textContent()).toBe('100%');
});

test('a theme shows the file that it imports, plays a game and opens in Replay', async () => {
  const page = await openSite('#/', STILL);
  const card = await scrollTo(page, 'space.ts');
  await card.getByRole('button', { name: 'shapes.ts' }).click();
  await expect.poll(() => card.locator('pre').textContent()).toBe(sourceOf('shapes.ts'));
  await card.getByRole('button', { name: 'Watch a game' }).click();
  await expect.poll(() => card.locator('.place').textContent()).toMatch(/^Move \d+ of 18/);
  await card.getByRole('link', { name: 'Play with this theme' }).click();
  expect(await page.getByLabel('Theme', { exact: true }).inputValue()).toBe('space');
});

test('an unknown address says so', async () => {
  const page = await openSite('#/nowhere');
  expect(await page.locator('h1').textContent()).toBe('There is no page at #/nowhere');
});

test('the menu has room for eight pages on a phone', async () => {
  const page = await openSite('#/', { viewport: SCREENS[0], ...STILL });
  expect(await page.locator('.masthead nav a').count()).toBe(8);
  expect((await overflowOf(page)).across).toBe(0);
});

test.each(SCREENS)('fits $width pixels and passes axe in both schemes', async (viewport) => {
  const page = await openSite('#/', { viewport, colorScheme: 'dark', ...STILL });
  expect(await page.locator('.welcome').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await scrollTo(page, 'flower.ts');
  expect((await overflowOf(page)).across).toBe(0);
  expect(await faultsInBothSchemes(page)).toEqual([]);
});

test('on a phone it leads to the other pages, and the masthead shows each one clear of its neighbors', async () => {
  const page = await openSite('#/', { ...STILL, viewport: { width: 360, height: 740 } });
  await expect
    .poll(() => page.locator('.ways-in a').evaluateAll((links) => links.map((link) => link.hash)))
    .toEqual(['#/studio', '#/diagrams', '#/classroom', '#/versus', '#/make24']);
  await page.locator('.ways-in a').last().click();
  const current = page.locator('.masthead [aria-current]', { hasText: 'Make 24' });
  await expect.poll(() => current.evaluate((link) => link.getBoundingClientRect().right)).toBeLessThan(360);
  const before = await page.getByRole('link', { name: 'Versus' }).boundingBox();
  expect(before.x + before.width).toBeLessThanOrEqual((await current.boundingBox()).x);
});
