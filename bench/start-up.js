import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const title = 'Start-up (medians of 15, interleaved)';

function time(args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: 'ignore' });
  return performance.now() - start;
}

export function rows() {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const command = ['dist/cli.js', 'game', '--seed', '1', '-o', join(folder, 'game.svg')];
  const runs = Array.from({ length: 15 }, () => [time(['-e', '0']), time(command)]);
  rmSync(folder, { recursive: true });
  const [bare, game] = [0, 1].map((i) => runs.map((run) => run[i]).sort((a, b) => a - b)[7]);
  return [
    { what: 'turtleboard game --seed 1 -o game.svg, against node -e 0', value: game / bare, unit: '×', atMost: 4 },
  ];
}
