import { expect, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';

/** Chromium heeds only the last --disable-features, so this takes the place of Playwright's list. */
const UNWANTED = [
  // Each window would load these as pages of its own, which costs about as much as the page under test.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'],
  // Playwright's, which it needs to drive a page.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['ThirdPartyStoragePartitioning', 'AvoidCorsURLLoaderRestartOnRedirect', 'HttpsUpgrades'],
  // Playwright's, which would ask Google for things.
  ...['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
];

const FLAGS = [
  `--disable-features=${UNWANTED.join(',')}`,
  // No page can reach another host. Stopping requests one by one would slow every one of them.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export const launch = (...flags) => launchBrowser([...FLAGS, ...flags]);

/** One for all the files that a worker runs. It ends with the worker, so close only the pages that you open. */
export const browser = await launch();

/**
 * A page with storage of its own, until the test ends.
 * The test fails if the page throws, asks another host for anything, or logs an error that `mayLog` does not match.
 */
export async function newPage({ mayLog = undefined, ...options } = {}) {
  const context = await browser.newContext(options);
  const problems = [];
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  context.on('request', (request) => {
    const { hostname } = new URL(request.url());
    if (hostname && hostname !== '127.0.0.1') problems.push(`Asked for ${request.url()}`);
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('console', (message) => {
    if (message.type() === 'error' && !mayLog?.test(message.text())) problems.push(message.text());
  });
  return page;
}
