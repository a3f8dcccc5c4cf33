import { build } from 'vite';
import { sandboxWorker } from '../src/site/sandbox/vite-plugin.js';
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

export const rows = () =>
  withPage(async (page) => {
    await page.addScriptTag(await scriptOf('src/site/sandbox/sandbox.ts', 'Engine'));
    await page.addScriptTag(await scriptOf('src/site/pages/studio/starters.ts', 'Starters'));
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
