import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { styleOf } from '../../src/site/puzzle/palettes.ts';
import { PALETTES } from '../../src/site/puzzle/palettes-colors.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const [FIRST_PALETTE] = Object.keys(PALETTES);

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

/** What axe finds wrong with a game's screen in the first palette, and then with its colors in each other one. */
export async function faultsInEachPalette(page) {
  const faults = await accessibilityFaults(page);
  for (const name of Object.keys(PALETTES).filter((name) => name !== FIRST_PALETTE)) {
    await paintIn(page, name);
    faults.push(...(await colorFaults(page)).map((fault) => `${name} ${fault}`));
  }
  await paintIn(page, FIRST_PALETTE);
  return faults;
}

/** As the settings do, but without leaving the screen. */
function paintIn(page, name) {
  return page.evaluate(
    ([properties, scheme]) => {
      const { style, dataset } = document.documentElement;
      dataset.scheme = scheme;
      for (const [property, value] of Object.entries(properties)) style.setProperty(property, value);
    },
    [styleOf(name), PALETTES[name].scheme],
  );
}

async function faultsOf(page, options) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  return page.evaluate(async (options) => {
    // Describing each element that passes takes longer than checking it.
    const { violations } = await axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, options);
}
