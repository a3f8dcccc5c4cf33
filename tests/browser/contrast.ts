// Works out the contrast of each pair of colors that a page's text is shown in. A pass of axe costs many times more.
import { blend, formatHex, wcagContrast } from 'culori';
import { styleOf } from '../../src/site/puzzle/palettes.ts';
import { PALETTES } from '../../src/site/puzzle/palettes-colors.ts';

/** WCAG's level AA, which is what axe asks for. */
const LEAST_CONTRAST = { normal: 4.5, large: 3 };

const EACH_PALETTE = Object.entries(PALETTES).map(([name, { scheme }]) => ({ name, scheme, style: styleOf(name) }));

/** The text that is too faint, in the colors that the page has now. */
export const contrastFaults = (page) => faultsIn(page, [{ name: 'as shown', style: {} }]);

/** The text of a game's screen that would be too faint in any palette. */
export const contrastFaultsInEachPalette = (page) => faultsIn(page, EACH_PALETTE);

async function faultsIn(page, palettes) {
  const pairs = await page.evaluate(pairsOnShow, palettes);
  if (pairs.length === 0) throw new Error('The page shows no text.');
  return pairs.flatMap(({ where, color, layers, size }) => {
    const [text, background] = [color, 'transparent'].map((top) => formatHex(flatten(top, layers)));
    const contrast = wcagContrast(text, background);
    return contrast >= LEAST_CONTRAST[size] ? [] : `${where}: ${text} on ${background} is ${contrast.toFixed(2)}`;
  });
}

/** The color that is seen where `top` lies on these backgrounds, which go from its own element's to the root's. */
function flatten(top, layers) {
  const flat = layers.reduce((above, [background, opacity]) => {
    const both = blend([background, above]);
    return { ...both, alpha: (both.alpha ?? 1) * opacity };
  }, top);
  return blend(['white', flat]);
}

/** Runs in the page. It sets each palette as the settings do, and puts the page's own back before anything is painted. */
function pairsOnShow(palettes) {
  const root = document.documentElement;
  const hasText = (element) =>
    element.matches('textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])') ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  // As in axe, a control that is off may be faint.
  const isOff = (element) =>
    element.closest(':disabled, [aria-disabled=true], [inert]') || element.closest('label')?.control?.disabled;
  const isOnShow = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    element.getBoundingClientRect().width > 1;
  const elements = [...(document.querySelector(':modal') ?? document.body).querySelectorAll('*')].filter(
    (element) => element instanceof HTMLElement && hasText(element) && !isOff(element) && isOnShow(element),
  );

  const pairs = new Map();
  const own = { style: root.style.cssText, scheme: root.dataset.scheme };
  for (const { name, scheme, style } of palettes) {
    if (scheme) root.dataset.scheme = scheme;
    for (const [property, value] of Object.entries(style)) root.style.setProperty(property, value);
    for (const element of elements) {
      const { color, fontSize, fontWeight } = getComputedStyle(element);
      // A field lies over a clear copy of its text, which only marks a fault.
      if (color === 'rgba(0, 0, 0, 0)') continue;
      const layers = [];
      for (let under = element; under; under = under.parentElement) {
        const { backgroundColor, opacity } = getComputedStyle(under);
        layers.push([backgroundColor, Number(opacity)]);
      }
      const points = 0.75 * Number.parseFloat(fontSize);
      const pair = { color, layers, size: points >= (fontWeight >= 700 ? 14 : 18) ? 'large' : 'normal' };
      pairs.set(JSON.stringify(pair), { ...pair, where: `${name}, "${element.textContent.slice(0, 30)}"` });
    }
  }
  root.style.cssText = own.style;
  if (own.scheme) root.dataset.scheme = own.scheme;
  else delete root.dataset.scheme;
  return [...pairs.values()];
}
