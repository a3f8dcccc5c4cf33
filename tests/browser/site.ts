import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser } from 'playwright-core';
import { type PreviewServer, preview } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';

/**
 * Serves dist/site for a test file, and gives a function that opens a page of it, such as `#/replay?seed=42`.
 * A test fails if one of its pages throws, logs an error or asks another host for anything.
 */
export function serveSite() {
  let server: PreviewServer;
  let browser: Browser;
  const contexts = [];
  const problems = [];

  beforeAll(async () => {
    // From a folder, so that an address which assumes the host's root is found out.
    server = await preview({ base: '/a/folder/', logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
    browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async (hash, options = {}) => {
    const [site] = server.resolvedUrls.local;
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    contexts.push(context);
    await context.route(
      (url) => url.origin !== new URL(site).origin,
      (route) => {
        problems.push(`Asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await page.goto(site + hash);
    await page.locator('main h1').waitFor();
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const soon = (read) => expect.poll(read, { timeout: 10_000 });
export const texts = (page, selector) => soon(() => page.locator(selector).allTextContents());

/** The bytes of the file that a button saves. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** What the page's address says that it shows. */
export async function queryOf(page) {
  return Object.fromEntries(new URLSearchParams(await page.evaluate(() => location.hash.split('?')[1])));
}

/** What axe finds wrong with the page as it stands. */
export async function accessibilityFaults(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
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
].flatMap((viewport) => ['light', 'dark'].map((colorScheme) => ({ viewport, colorScheme })));
