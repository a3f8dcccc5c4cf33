import { execFileSync } from 'node:child_process';
import { drawGame, randomGame } from 'turtleboard';
import { toGIF } from 'turtleboard/node';

export const title = 'GIF, in Node';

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

export async function rows() {
  const [few, many] = [150, 1500].map(peakMegabytes);
  const games = [];
  for (const seed of [21, 43, 1133]) {
    const start = performance.now();
    const { length } = await toGIF(drawGame(randomGame(seed)));
    games.push({ length, seconds: (performance.now() - start) / 1000 });
  }
  const most = (key) => Math.max(...games.map((game) => game[key]));
  return [
    { what: 'A 42-move game, the largest of three', value: most('length') / 1e6, unit: ' MB', atMost: 2.5 },
    { what: '  the slowest', value: most('seconds'), unit: ' s' },
    { what: 'Peak memory for 150 frames of 1250 × 700', value: few, unit: ' MB' },
    { what: '  for ten times the frames', value: many / few, unit: '×', atMost: 1.25 },
  ];
}
