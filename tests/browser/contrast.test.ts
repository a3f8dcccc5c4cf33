import { expect, test } from 'vitest';
import { accessibilityFaults } from './axe.ts';
import { contrastFaults, contrastFaultsInEachPalette } from './contrast.ts';
import { newPage } from './page.ts';

test.each([
  ['color: #767676', 0],
  ['color: #777777', 1],
  ['color: #777777; font-size: 24px', 0],
  ['color: #777777; font-size: 19px', 1],
  ['color: #777777; font-size: 19px; font-weight: bold', 0],
  ['color: #999999; font-size: 24px', 1],
  ['color: white; background: #000000cc', 0],
  ['color: white; background: #00000066', 1],
  ['color: white; background: color-mix(in srgb, black 40%, white)', 1],
  ['color: black; opacity: 0.4', 1],
  ['color: #eeeeee; display: none', 0],
])('text in "%s" has %i faults of contrast, as axe agrees', async (style, count) => {
  const page = await newPage();
  await page.setContent(`<p>Plain words</p><div style="${style}"><p>More words</p></div>`);
  expect(await contrastFaults(page)).toHaveLength(count);
  expect((await accessibilityFaults(page)).filter((fault) => fault.startsWith('color-contrast'))).toHaveLength(count);
});

test('a pair is tried in each palette, and the page keeps its own colors', async () => {
  const page = await newPage();
  await page.setContent('<p style="color: var(--ink); background: white">Words</p>');
  const faults = await contrastFaultsInEachPalette(page);
  expect(faults.map((fault) => fault.split(',')[0])).toEqual(['midnight', 'chalkboard', 'ember']);
  expect(await contrastFaults(page)).toEqual([]);
});
