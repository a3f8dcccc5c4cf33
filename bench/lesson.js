import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import markdownit from 'markdown-it';
import { preview } from 'vite';
import plugin from '../dist/markdown-it.js';
import { launchBrowser } from '../scripts/browser.js';

export const title = 'A lesson, in Chromium';

const EXERCISES = {
  JavaScript: [
    'js turtleboard editable goal=goals/pinwheel.js',
    'for (let i = 0; i < 36; i++) t.circle(30).left(10);',
    150,
  ],
  Python: [
    'python turtleboard editable goal=goals/star.py',
    'from turtle import *\nfor i in range(36): circle(30); left(10)',
    1000,
  ],
};

/** Runs in the page. Each time is from the call to the frame that shows the picture and the verdict. */
async function timeRuns(example) {
  const times = [];
  for (let run = 0; run < 10; run++) {
    const start = performance.now();
    await example.run();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    // The reader looks at it, and types.
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
  return { first: times.shift(), later: times.sort((a, b) => a - b) };
}

export async function rows() {
  const weight = gzipSync(readFileSync('dist/site/lesson.js')).length / 1000;
  const found = [{ what: 'Script until an example is touched, gzipped', value: weight, unit: ' KB', atMost: 15 }];
  const server = await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchBrowser();
  try {
    for (const [language, [opening, code, atMost]] of Object.entries(EXERCISES)) {
      const html = markdownit()
        .use(plugin, { code: true })
        .render(`~~~${opening}\n${code}\n~~~`, { path: 'docs/a.md' });
      const page = await browser.newPage();
      const body = `<!doctype html><script src="lesson.js"></script>${html}`;
      await page.route('**/lesson.html', (route) => route.fulfill({ contentType: 'text/html', body }));
      await page.goto(`${server.resolvedUrls.local[0]}lesson.html`);
      const { first, later } = await page.locator('turtle-code').evaluate(timeRuns);
      found.push(
        { what: `${language}: the first run of an exercise, with all that it fetches`, value: first, unit: ' ms' },
        { what: '  a later one, median', value: later[4], unit: ' ms', atMost },
        { what: '  the slowest of 9', value: later[8], unit: ' ms', atMost },
      );
      await page.close();
    }
    return found;
  } finally {
    await browser.close();
    await server.close();
  }
}
