import { expect, test } from 'vitest';
import { drawWorksheet } from '../../src/diagrams/worksheet.ts';
import { toSVG } from '../../src/entries/index.ts';
import { dealWorksheet, worksheetAnswers } from '../../src/numbers/worksheet.ts';
import { accessibilityFaults } from './axe.ts';
import { openSite } from './site.ts';

async function openDialog() {
  const page = await openSite('#/classroom');
  await page.getByRole('button', { name: 'Print worksheet' }).click();
  const dialog = page.getByRole('dialog', { name: 'Print worksheet' });
  await dialog.getByText('Page 1 of 2').waitFor();
  const field = (label) => dialog.getByLabel(label, { exact: true });
  return { page, dialog, field, print: dialog.getByRole('button', { name: 'Print', exact: true }) };
}

test.each(['a4', 'letter'])('a sheet for %s prints as the command’s pages alone, on either paper', async (paper) => {
  const { page, dialog, field, print } = await openDialog();
  await field('Seed').fill('42');
  await field('Number of puzzles').fill('13');
  await field('Title').fill('Year 9 <b>');
  await field('Paper').selectOption(paper);
  await field('Working lines').check();
  await dialog.getByText('Page 1 of 4').waitFor();
  const dealt = dealWorksheet(42, { count: 13 });
  const answers = { place: 'page', workings: worksheetAnswers(dealt.puzzles) };
  const pages = drawWorksheet({ ...dealt, title: 'Year 9 <b>', paper, lines: true, answers } as never);
  const preview = await dialog.locator('img').getAttribute('src');
  expect(decodeURIComponent(preview)).toBe(`data:image/svg+xml,${toSVG(pages[0])}`);

  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', 'yes');
  });
  await print.click();
  expect(await page.locator('body').getAttribute('data-printed')).toBe('yes');
  const printed = await page.locator('.worksheet-printout > svg > desc').allTextContents();
  expect(printed).toEqual(pages.map(({ description }) => description));
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(4);
  }
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('#site').isVisible()).toBe(false);
});

test('bad input is named beside its field, and the dialog opens again on the same sheet', async () => {
  const { page, dialog, field, print } = await openDialog();
  expect(await accessibilityFaults(page)).toEqual([]);
  await field('Title').fill('Monday');
  await field('Seed').fill('mine');
  await field('Number of puzzles').fill('201');
  await field('Difficulty').selectOption('custom');
  await field('Highest target').fill('50');
  await dialog.getByText('is above the highest, 50').waitFor();
  await dialog.getByText('from 1 to 200, but got 201').waitFor();
  expect(await print.isDisabled()).toBe(true);
  await page.keyboard.press('Escape');
  await field('Seed').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Print worksheet' }).click();
  expect(await field('Title').inputValue()).toBe('Monday');
  expect(await field('Seed').inputValue()).toBe('mine');
  expect(await field('Difficulty').inputValue()).toBe('custom');
  expect(await field('Highest target').inputValue()).toBe('50');
  await dialog.getByRole('button', { name: 'New sheet' }).click();
  expect(await field('Seed').inputValue()).toMatch(/^\d+$/);
});

test("the sheet keeps its own options until the lesson's difficulty changes", async () => {
  const { page, field } = await openDialog();
  async function reopen(between) {
    await page.keyboard.press('Escape');
    await between?.();
    await page.getByRole('button', { name: 'Print worksheet' }).press('Enter');
    return [await field('Difficulty').inputValue(), await field('Seed').inputValue()];
  }
  await field('Seed').fill('42');
  await field('Difficulty').selectOption('easy');
  expect(await reopen()).toEqual(['easy', '42']);
  async function chooseHard() {
    await page.getByRole('button', { name: 'Settings' }).press('Enter');
    await page.getByRole('radio', { name: 'Hard' }).check();
    await page.keyboard.press('Escape');
  }
  expect(await reopen(chooseHard)).toEqual(['hard', '42']);
});
