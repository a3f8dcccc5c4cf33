import { build, preview } from 'vite';
import { launchBrowser } from '../scripts/browser.js';
import { sandboxWorker } from '../src/run/browser/vite-plugin.js';
import { withPage } from './page.js';

export const title = 'The Studio, in Chromium';

/** One of the site's modules, as a script that makes the global `name`. */
async function scriptOf(entry, name) {
  const lib = { entry, name, formats: ['iife'] };
  const plugins = [sandboxWorker()];
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', plugins, build: { lib, write: false } });
  return { content: output[0].code };
}

/** Runs in the page. */
async function timeRuns() {
  const sandbox = new Engine.Sandbox();
  const player = Turtleboard.mount(paper, Turtleboard.drawToken(Turtleboard.reef.tokens[1]), { animated: false });
  const times = [];
  for (let run = 0; run < 15; run++) {
    // A pause in the typing, in which the next worker starts.
    await new Promise((resolve) => setTimeout(resolve, 600));
    const start = performance.now();
    const theme = Engine.themeOf(await sandbox.run(`${Starters.STARTERS.reef.code}\n// ${run}`, { trace: true }));
    player.show(theme.tokens[0].drawing);
    for (const canvas of paper.querySelectorAll('canvas')) canvas.getContext('2d').getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  const start = performance.now();
  await sandbox.run('while (true);');
  return { times: times.sort((a, b) => a - b), stopping: performance.now() - start };
}

/** 3,000 calls. What it prints says which change has been painted. */
const spiral = (change) => `from turtle import *
for i in range(1000):
    pencolor(i / 1000, 0.4, 0.7)
    forward(i / 3)
    left(${89 + change / 10})
print(${change})`;

/** In the built page, since the pause before a run and the saving of the draft are part of the wait. */
async function pythonRows() {
  const server = await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const opened = performance.now();
    await page.goto(`${server.resolvedUrls.local[0]}#/studio?starter=python`);
    await page.locator('.sheet canvas').waitFor({ timeout: 120_000 });
    const first = performance.now() - opened;
    await page.locator('.cm-content').focus();
    let change = 0;
    /** Makes changes, each after its pause, and times the last. */
    async function timeChanges(pauses) {
      let start;
      for (const pause of pauses) {
        await page.keyboard.press('ControlOrMeta+A');
        await page.waitForTimeout(pause);
        start = performance.now();
        await page.keyboard.insertText(spiral(++change));
      }
      await page.waitForFunction((text) => document.querySelector('.console samp')?.textContent === text, `${change}`);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      return performance.now() - start;
    }
    const rows = [{ what: 'Python: from opening the page to the first picture', value: first, unit: ' ms' }];
    const ways = {
      'after a pause': [1500],
      'straight after a picture': [0],
      'the last of five': [0, 200, 200, 200, 200],
    };
    for (const [way, pauses] of Object.entries(ways)) {
      const times = [];
      for (let run = 0; run < 7; run++) times.push(await timeChanges(pauses));
      times.sort((a, b) => a - b);
      rows.push({ what: `A change to 3,000 calls, ${way}, median`, value: times[3], unit: ' ms', atMost: 1000 });
      rows.push({ what: '  the slowest of 7', value: times[6], unit: ' ms' });
    }
    return rows;
  } finally {
    await browser.close();
    await server.close();
  }
}

export const rows = async () => [...(await scriptRows()), ...(await pythonRows())];

const scriptRows = () =>
  withPage(async (page) => {
    await page.addScriptTag(await scriptOf('src/run/browser/sandbox.ts', 'Engine'));
    await page.addScriptTag(await scriptOf('src/site/pages/studio/files/starters.ts', 'Starters'));
    const { times, stopping } = await page.evaluate(timeRuns);
    return [
      {
        what: 'From the start of a run to the repainted reef token, median',
        value: times[7],
        unit: ' ms',
        atMost: 100,
      },
      { what: '  the fastest of 15', value: times[0], unit: ' ms' },
      { what: '  the slowest', value: times[14], unit: ' ms' },
      { what: 'An endless loop is stopped after', value: stopping, unit: ' ms', atMost: 2000 },
    ];
  });
