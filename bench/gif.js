import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withPage } from './page.js';
import { medians } from './processes.js';

export const title = 'GIF of a 42-move game (medians of 7, interleaved; in a page, of 3)';

const SEEDS = [21, 43, 1133];

/** In a process of its own, so that the peak is this animation's alone. */
function peakMegabytes(frames) {
  const program = `
    import { draw } from 'turtleboard';
    import { toGIF } from 'turtleboard/node';
    const dots = (t) => {
      for (let i = 0; i < ${frames / 5}; i++) {
        t.teleport(((i * 37) % 1100) - 550, -200).penColor([i % 256, 90, 200]);
        t.animate(t.group(() => t.dot(80)), { y: 400, opacity: 0.5 }, { seconds: 0.2 });
      }
    };
    await toGIF(draw(dots, { width: 1250, height: 700 }));
    console.log(process.resourceUsage().maxRSS / 1024);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', program]));
}

function asCommands(seed) {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const commandFor = (file) => ['dist/cli.js', 'game', '--seed', String(seed), '-o', join(folder, file)];
  const [png, gif] = medians(7, ['a.png', 'a.gif'].map(commandFor));
  const { size } = statSync(join(folder, 'a.gif'));
  rmSync(folder, { recursive: true });
  return [
    { what: `turtleboard game --seed ${seed} -o game.gif`, value: gif / 1000, unit: ' s' },
    { what: '  against the same with -o game.png', value: gif / png, unit: '×', atMost: 6 },
    { what: '  the file', value: size / 1e6, unit: ' MB', atMost: 2.5 },
  ];
}

async function secondsInPage(seed) {
  const times = [];
  while (times.length < 3) {
    const start = performance.now();
    await Turtleboard.toGIF(Turtleboard.drawGame(Turtleboard.randomGame(seed)));
    times.push((performance.now() - start) / 1000);
  }
  return times.sort((a, b) => a - b)[1];
}

export async function rows() {
  const [few, many] = [150, 1500].map(peakMegabytes);
  const inPage = await withPage((page) => page.evaluate(secondsInPage, SEEDS[0]));
  return [
    ...SEEDS.flatMap(asCommands),
    { what: `toGIF in Chromium, seed ${SEEDS[0]}`, value: inPage, unit: ' s' },
    { what: 'Peak memory of toGIF in Node, for 150 frames of 1250 × 700', value: few, unit: ' MB' },
    { what: '  for ten times the frames', value: many / few, unit: '×', atMost: 1.25 },
  ];
}
