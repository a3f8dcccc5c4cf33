import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { site } from '../served-site.ts';
import { newPage } from './page.ts';

/** In milliseconds. Only a test of the sandbox's time limit should ever meet it. */
export const AMPLE_TIME = 100_000;

/** Options for a page whose pictures do not move by themselves. */
export const STILL = { reducedMotion: 'reduce' };

/** Classroom, on a puzzle that waits for Start. */
export const LESSON = '#/classroom?tiles=1+3+7+10+25+50&target=765';

/**
 * Opens a `newPage` on dist/site, at an address such as `#/replay?seed=42`.
 * The options are Playwright's for a context, and `hasUsersTimeLimit`, for a test of the sandbox's limit.
 */
export async function openSite(hash, { hasUsersTimeLimit = false, ...options } = {}) {
  const page = await newPage({
    script: hasUsersTimeLimit ? '' : `globalThis.turtleboardLongestRun = ${AMPLE_TIME};`,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  await page.goto(site + hash);
  await page.locator('main h1').waitFor();
  return page;
}

/** Follows a link within the site. The old page stays on show until the new one has loaded, and must not be mistaken for it. */
export async function follow(page, link) {
  const old = await page.locator('main > *').first().elementHandle();
  await page.goto(new URL(link, page.url()).href);
  await page.waitForFunction((old) => !old.isConnected, old);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const soon = (read) => expect.poll(read);
export const texts = (page, selector) => soon(() => page.locator(selector).allTextContents());
export const address = (page) => soon(() => queryOf(page));

/** The message that describes the control with this label. */
export const messageBeside = (page, label) =>
  soon(() =>
    page
      .getByLabel(label, { exact: true })
      .evaluate((control) => document.getElementById(control.getAttribute('aria-describedby')).textContent),
  );

/** Drops files on the page. Each name has its text, or its bytes as a list of numbers. */
export function drop(page, contents) {
  return page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(contents)) {
      dataTransfer.items.add(new File([Array.isArray(content) ? new Uint8Array(content) : content], name));
    }
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, contents);
}

/** Holds `Date.now()` still until the page is left. Unlike `page.clock`, it leaves the tab fit for another test. */
export function setNow(page, now) {
  return page.evaluate((now) => {
    Date.now = () => now;
  }, now);
}

/** The bytes of the file that a button saves. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** What the page's address says that it shows. */
export async function queryOf(page) {
  return Object.fromEntries(new URLSearchParams(await page.evaluate(() => location.hash.split('?')[1])));
}

/** How many pixels the page can be scrolled by, each way. */
export function overflowOf(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });
}

export const SCREENS = [
  { width: 360, height: 740 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
