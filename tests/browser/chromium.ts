import { findHeadlessShell, launchBrowser } from '../../scripts/browser.js';

/** Chromium heeds only the last --disable-features, so this takes the place of Playwright's list. */
const UNWANTED = [
  // Each window would load these as pages of its own, which costs about as much as the page under test.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'],
  // Without these, a tab keeps its process and its compiled code from one page to the next.
  ...['RenderDocument', 'ProactivelySwapBrowsingInstance'],
  // Playwright's, which it needs to drive a page.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['ThirdPartyStoragePartitioning', 'AvoidCorsURLLoaderRestartOnRedirect', 'HttpsUpgrades'],
  // Playwright's, which would ask Google for things.
  ...['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
];

const FLAGS = [
  // Most pages and workers are gone before their optimized code would pay for itself, and no core is spare for it.
  '--js-flags=--invocation-count-for-maglev=8000 --invocation-count-for-turbofan=60000 --single-threaded-gc',
  `--disable-features=${UNWANTED.join(',')}`,
  // No page can reach another host. Stopping requests one by one would slow every one of them.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export const launch = (...flags) => launchBrowser([...FLAGS, ...flags], findHeadlessShell());

/** One for all the files that a worker runs. It ends with the worker, so close only the pages that you open. */
export const browser = await launch();
