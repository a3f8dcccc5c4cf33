import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The only rules of axe that read a color. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds wrong with the page as it stands. */
export const accessibilityFaults = (page) => faultsOf(page, {});

/** For a screen that has passed `accessibilityFaults` in other colors. */
export const colorFaults = (page) => faultsOf(page, { runOnly: COLOR_RULES });

async function faultsOf(page, options) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  return page.evaluate(async (options) => {
    // Describing each element that passes takes longer than checking it.
    const { violations } = await axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, options);
}
