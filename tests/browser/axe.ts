import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The only rules of axe that read a color. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds wrong with the page as it stands. */
export const accessibilityFaults = (page) => faultsOf(page, {});

/** For a screen that has passed `accessibilityFaults` in other colors. */
export const colorFaults = (page) => faultsOf(page, { runOnly: COLOR_RULES });

/** What axe finds wrong with a page that was opened in the dark scheme, and then with its colors in the light one. */
export async function faultsInBothSchemes(page) {
  const inDark = await accessibilityFaults(page);
  await page.emulateMedia({ colorScheme: 'light' });
  return [...inDark.map((fault) => `dark ${fault}`), ...(await colorFaults(page)).map((fault) => `light ${fault}`)];
}

async function faultsOf(page, options) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  return page.evaluate(async (options) => {
    // Describing each element that passes takes longer than checking it.
    const { violations } = await axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, options);
}
