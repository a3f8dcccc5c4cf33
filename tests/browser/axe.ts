import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { contrastFaults, contrastFaultsInEachPalette } from './contrast.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong with the page as it stands. */
export async function accessibilityFaults(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  return page.evaluate(async () => {
    // Describing each element that passes takes longer than checking it.
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}

/** What axe finds wrong with a page that was opened in the dark scheme, and any text too faint in the light one. */
export async function faultsInBothSchemes(page) {
  const inDark = await accessibilityFaults(page);
  await page.emulateMedia({ colorScheme: 'light' });
  return [...inDark.map((fault) => `dark ${fault}`), ...(await contrastFaults(page)).map((fault) => `light ${fault}`)];
}

/** What axe finds wrong with a game's screen, and any text that would be too faint in another palette. */
export async function faultsInEachPalette(page) {
  return [...(await accessibilityFaults(page)), ...(await contrastFaultsInEachPalette(page))];
}
