import { expect, onTestFinished } from 'vitest';
import { Tab } from './tab.ts';

/**
 * A blank page with empty storage of its own, until the test ends. The other options are those of `Tab.take`.
 * The test fails if the page throws, asks another host for anything, or logs an error.
 */
export async function newPage({
  viewport = { width: 1280, height: 720 },
  colorScheme = 'light',
  reducedMotion = 'no-preference',
  ...options
} = {}) {
  const tab = await Tab.take(options);
  const { page, context } = tab;
  const problems = [];
  let server: string;
  const checkHost = (request) => {
    const { host, hostname } = new URL(request.url());
    if (hostname === '127.0.0.1') server ??= host;
    if (host && host !== server) problems.push(`Asked for ${request.url()}`);
  };
  context.on('request', checkHost);
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(message.text());
  });
  onTestFinished(async ({ task }) => {
    await tab.giveBack({ hasFailed: task.result.state === 'fail' });
    context.off('request', checkHost);
    expect(problems).toEqual([]);
  });
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, reducedMotion, media: null, forcedColors: null, contrast: null });
  return page;
}
