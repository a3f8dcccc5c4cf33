import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { draw } from 'turtleboard';
import { expect, test } from 'vitest';
import { HOSTILE, reportOf, rowSaying, solution } from '../marking/made-up-rows.ts';
import { faultsInBothSchemes } from './axe.ts';
import { newPage } from './page.ts';

async function open(rows, options) {
  const [page, { path }] = await Promise.all([newPage(options), reportOf(rows, ['marks.html'])]);
  await page.goto(pathToFileURL(`${path}/marks.html`).href);
  return page;
}

const CLASS = () => [
  solution('s10', 'right'),
  solution('s2', 'unsure', { problems: [{ severity: 'warning', message: 'Token 1 is bare.' }], printed: ['Hello'] }),
  solution('José', 'wrong'),
  solution('s1', 'not-run', { drawing: undefined, theme: undefined }),
  solution('s3', 'error', { problems: [{ severity: 'error', message: 's3.py:1: NameError\n\n  1 | x' }] }),
];

test('the table and the students are sorted and searched together, by keyboard', async () => {
  const page = await open(CLASS());
  async function expectOrder(...names) {
    for (const each of ['tbody th:visible', 'h2:visible'])
      expect(await page.locator(each).allTextContents()).toEqual(names);
  }
  const sortBy = (name) => page.getByRole('button', { name }).press('Enter');
  await sortBy('Student');
  await expectOrder('José', 's1', 's2', 's3', 's10');
  await sortBy('Verdict');
  await expectOrder('s1', 's3', 'José', 's2', 's10');
  await sortBy('Verdict');
  await expectOrder('s10', 's2', 'José', 's3', 's1');
  await page.getByRole('searchbox').fill('JOSE');
  await page.keyboard.press('Enter');
  await expectOrder('José');
  expect(await page.getByRole('status').textContent()).toBe('Showing 1 of 5.');
  await page.getByRole('searchbox').fill('is bare');
  await expectOrder('s2');
  await page.getByRole('searchbox').fill('');
  await page.getByRole('radio', { name: 'error' }).press('Space');
  await expectOrder('s3');
  await page.getByRole('link', { name: 's3' }).press('Enter');
  expect(await page.locator(':target h2').textContent()).toBe('s3');
});

test('a ring lies on its cell in both pictures, at one scale, when the view is off center', async () => {
  const drawing = draw((t) => t.teleport(-300, -250).dot(60, '#0000ff').teleport(700, 450).dot(9));
  const page = await open([solution('ada', 'wrong', { drawing })]);
  const figures = await page.locator('.pictures svg').all();
  const [own, expected] = await Promise.all(figures.map((figure) => figure.locator('use').nth(1).boundingBox()));
  expect(own.y).toBeCloseTo(expected.y, 0);
  expect(own.width).toBeCloseTo(expected.width, 0);
  async function colorAt({ x, y, width }, across) {
    const clip = { x: x + width * across, y: y + width / 2, width: 1, height: 1 };
    const [red, green, blue] = PNG.sync.read(await page.screenshot({ clip, fullPage: true })).data;
    return [red, green, blue].map((level) => Math.round(level / 255)).join('');
  }
  // The dot, the ring's left side, and the dark numeral of token 1.
  expect([await colorAt(own, 0.5), await colorAt(own, 0.08), await colorAt(expected, 0.5)]).toEqual([
    '001',
    '100',
    '000',
  ]);
});

test.each([360, 1280])('it is accessible in light and dark, and fits %i pixels', async (width) => {
  const page = await open([...CLASS(), rowSaying('x'.repeat(999))], {
    viewport: { width, height: 6000 },
    colorScheme: 'dark',
  });
  expect(await faultsInBothSchemes(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test("a student's words stay text", async () => {
  const page = await open(HOSTILE.map(rowSaying));
  const shown = [...HOSTILE.slice(0, 5), '  @x', ' yp.nimda'];
  for (const place of ['tbody th', 'td span', 'h2', '.file', 'article > p', '.note-printed li']) {
    expect((await page.locator(place).allTextContents()).slice(0, -1)).toEqual(shown);
  }
  expect(await page.locator('script, img, [onfocus]').count()).toBe(1);
});

test('in print there are no controls, and no student is split', async () => {
  const printed = Array(12).fill('A line.');
  // Each takes over half of a page, so they would need only four if they could be split.
  const page = await open(['a', 'b', 'c', 'd', 'e', 'f'].map((name) => solution(name, 'wrong', { printed })));
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(6);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('input:visible, .back:visible').count()).toBe(0);
});
