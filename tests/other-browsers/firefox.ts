import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/browser.js';

/** Puppeteer's own already turn off telemetry and updates. With no names to look up, no other host can be reached. */
const PREFERENCES = { 'network.dns.disabled': true, 'ui.prefersReducedMotion': 0 };

/** A driver, as `visit.ts` describes it. */
export async function startFirefox(screen, preferences = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    defaultViewport: screen,
    extraPrefsFirefox: { ...PREFERENCES, ...preferences },
  });
  const page = await browser.newPage();
  return {
    goTo: (address) => page.goto(address),
    evaluate: (source) => page.evaluate(source),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
