import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { medians } from './processes.js';

export const title = 'Start-up (medians of 15, interleaved)';

export function rows() {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const command = ['dist/cli.js', 'game', '--seed', '1', '-o', join(folder, 'game.svg')];
  const [bare, game] = medians(15, [['-e', '0'], command]);
  rmSync(folder, { recursive: true });
  return [
    { what: 'turtleboard game --seed 1 -o game.svg, against node -e 0', value: game / bare, unit: '×', atMost: 4 },
  ];
}
