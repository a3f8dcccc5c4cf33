import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { decode } from '../pixels.ts';
import { site } from '../served-site.ts';
import { startFirefox } from './firefox.ts';
import { startWebKit } from './webkit.ts';

export const engine = inject('engine');
export const SCREEN = { width: 1280, height: 720 };

/**
 * A reader at the site, for all the tests of a file. Playwright drives only its own builds of these browsers, so each
 * has a small driver: `goTo`, `evaluate`, `click`, `type`, `screenshot` and `close`.
 */
export function visitor(preferences) {
  let driver: Awaited<ReturnType<typeof startWebKit>>;
  beforeAll(async () => {
    driver = await { firefox: startFirefox, webkit: startWebKit }[engine](SCREEN, preferences);
  });
  afterAll(() => driver?.close());

  // A module's functions are rewritten by Vitest only where they use an import, which none that is sent here does.
  const run = (script, ...values) => driver.evaluate(`(${script})(...${JSON.stringify(values)})`);
  const soon = (script, ...values) => expect.poll(() => run(script, ...values), { timeout: 60_000 });
  afterEach(async () => expect(await run(() => window.thrown ?? [])).toEqual([]));

  async function click(selector, name) {
    await soon(middleOf, selector, name).toBeTruthy();
    await driver.click(...(await run(middleOf, selector, name)));
  }

  return {
    run,
    soon,
    click,
    goTo: (address) => driver.goTo(address),
    clickAt: (x, y) => driver.click(x, y),
    type: (text) => driver.type(text),
    press: (name) => click('button, a, summary, label', name),
    /** The bytes of the file that a button saves. */
    async save(name) {
      await click('button', name);
      await soon(() => saved.length).toBe(1);
      return Buffer.from(await run(async () => new Uint8Array(await saved.pop()).toBase64()), 'base64');
    },
    screenshot: async () => decode(await driver.screenshot()),
    /** All that the elements which match say. */
    text: (selector) =>
      soon((selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).join('|'), selector),
    /** Loads the site afresh, with its storage as it was. Only a test of the sandbox's time limit should ever meet it. */
    async open(hash, { hasUsersTimeLimit = false } = {}) {
      await driver.goTo('about:blank');
      await driver.goTo(`${site}#/nowhere`);
      await soon(() => !!document.querySelector('.dead-end')).toBe(true);
      await run(begin, hash, hasUsersTimeLimit);
      await soon(() => !!document.querySelector('main :not(.dead-end) > h1, main > h1')).toBe(true);
    },
  };
}

/** In the page: the middle of the first such element that can be pressed, if it has that name. */
function middleOf(selector, name) {
  for (const element of document.querySelectorAll(selector)) {
    const said = (element.getAttribute('aria-label') ?? element.textContent).trim();
    if (element.disabled || (name && !said.startsWith(name))) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}

/** In the page: notes what is thrown, keeps the files that are saved, and goes to the address. */
function begin(hash, hasUsersTimeLimit) {
  Object.assign(window, { thrown: [], saved: [], turtleboardLongestRun: hasUsersTimeLimit ? undefined : 50_000 });
  addEventListener('error', ({ message }) => thrown.push(message));
  addEventListener('unhandledrejection', ({ reason }) => thrown.push(String(reason)));
  HTMLAnchorElement.prototype.click = function () {
    saved.push(fetch(this.href).then((file) => file.arrayBuffer()));
  };
  location.hash = hash;
}
