import { expect, test } from 'vitest';
import { accessibilityFaults } from './axe.ts';
import { button, LESSON, openSite, overflowOf, STILL } from './site.ts';

const textOf = (locator) => expect.poll(() => locator.innerText());

async function openTopic(name) {
  const page = await openSite(LESSON, STILL);
  await page.getByRole('button', { name: /^Finish now/ }).click();
  await page.getByRole('button', { name }).click();
  return page;
}

test('settings are remembered, two tabs keep each other’s, and bad ones lose nothing', async () => {
  const page = await openSite('#/classroom');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Sound').click();
  await button(page, 'Settings').click();
  const seconds = page.getByLabel('Time limit in seconds');
  const faults = page.locator('dialog[open] .error');
  await seconds.fill('45');
  await page.getByLabel('Custom').check();
  await page.getByLabel('Lowest target').fill('200');
  await page.getByLabel('Highest target').fill('300');
  await page.getByLabel('Chalkboard').check();

  await seconds.fill('0');
  await page.getByLabel('Highest target').fill('');
  await page.getByLabel('Highest target').pressSequentially('150');
  await textOf(faults.last()).toBe('The highest target, 150, is below the lowest, 200.');
  await textOf(faults.first()).toContain('from 1 to 3,600');
  expect(await seconds.inputValue()).toBe('0');
  expect(await accessibilityFaults(page)).toEqual([]);
  // A dark palette takes the dark message colors, though the system is light.
  expect(await faults.first().evaluate((fault) => getComputedStyle(fault).color)).toBe('rgb(255, 176, 163)');
  await page.keyboard.press('Escape');
  expect(await page.locator(':focus').innerText()).toBe('Settings');
  await expect.poll(() => other.evaluate(() => document.documentElement.style.colorScheme)).toBe('dark');

  await page.reload();
  await button(page, 'Settings').click();
  const fields = [seconds, page.getByLabel('Lowest target'), page.getByLabel('Highest target')];
  expect(await Promise.all(fields.map((field) => field.inputValue()))).toEqual(['45', '200', '300']);
  expect(await page.getByLabel('Chalkboard').isChecked()).toBe(true);
  expect(await page.getByRole('checkbox', { name: 'Sound' }).isChecked()).toBe(false);

  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Diagrams' }).click();
  await expect.poll(() => page.evaluate(() => document.documentElement.style.length)).toBe(0);
});

test('a method is tapped in or typed, and matched to a listed solution', async () => {
  const page = await openTopic(/^Validate/);
  const pad = page.locator('.tile-pad');
  for (const name of ['25', 'Minus', '10', 'Equals', '50', 'Plus', '1', 'Equals']) await button(pad, name).click();
  await button(page, 'Show as a tree').click();
  const match = page.locator('.validate-tree [role=status]');
  await textOf(match).toContain('not one of the listed');
  await page.keyboard.type('15*51=');
  await textOf(pad).toContain('That makes 765');
  await textOf(match).toMatch(/^The same as solution 1 of 12:\s+\(50 \+ 1\) × \(25 − 10\)$/);

  await page.getByLabel('Type it').check();
  const working = page.getByLabel("The pupil's working");
  await working.fill('50 / 3');
  await textOf(page.locator('.validate .error')).toContain('not a whole number');
  await working.fill('50 x 7 x 1');
  await textOf(match).toContain('padded');
  await working.fill('(1 + 50)(25 - 10)');
  await textOf(page.locator('.validate-verdict')).toBe('✓ Correct! That makes 765.');
  await textOf(match).toContain('solution 1 of 12');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('Explore leaves tiles out, and its map sets the target by pointer and by keyboard', async () => {
  const page = await openTopic(/^Explore/);
  const map = page.getByRole('listbox');
  const answers = page.locator('.explore-answers');
  await textOf(answers).toContain('12 solutions');
  await map.locator('[aria-label="350: 1 step"]').click();
  await textOf(answers).toContain('50 × 7');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await textOf(answers).toContain('50 × 10');
  expect(await map.locator('[aria-selected=true]').getAttribute('aria-label')).toBe('500: 1 step');
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });

  const question = page.locator('.explore-question');
  await button(question, '50').click();
  await textOf(question).toContain('without the 50? Yes.');
  await button(question, '25').press('Enter');
  await textOf(question).toContain('without the 50 and the 25? No. The nearest is 280.');
  await map.locator('[aria-label="500: out of reach"]').waitFor();
  await answers.getByRole('button').first().click();
  await page.getByText('Step 0 of').waitFor();
  await page.keyboard.press('Space');
  await page.getByText('Step 1 of', { exact: false }).first().waitFor();
  await page.keyboard.press('Shift+Tab');
  await textOf(page.locator(':focus')).toBe('Back to the map');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator(':focus').getAttribute('role')).toBe('listbox');
  expect(await accessibilityFaults(page)).toEqual([]);
});
