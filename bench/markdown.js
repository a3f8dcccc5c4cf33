import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const title = 'turtleboard markdown --check on 200 fences (the whole command, median of 5)';

const board = (i) => `seed: ${i}`;
const tree = (i) => `show: tree\nseed: ${i}`;
const MIXED = [
  board,
  tree,
  (i) => `show: deal\nseed: ${i}`,
  (i) => `show: lines\nseed: ${i}\nanimated`,
  (i) => `expression: (${i} + 3) × 4 − 1/2`,
];

const code = (i) => `for (let i = 0; i < 6; i++) t.circle(${20 + i}).left(60);`;

function secondsFor(kinds, opening = 'turtleboard') {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  mkdirSync(join(folder, 'docs'));
  for (let page = 0; page < 20; page++) {
    const specs = Array.from({ length: 10 }, (_, i) => kinds[i % kinds.length](10 * page + i));
    writeFileSync(
      join(folder, `docs/${page}.md`),
      specs.map((spec) => `Words.\n\n\`\`\`${opening}\n${spec}\n\`\`\`\n`).join('\n'),
    );
  }
  const run = (...flags) => {
    const start = performance.now();
    execFileSync(process.execPath, ['dist/cli.js', 'markdown', folder, '--code', ...flags]);
    return (performance.now() - start) / 1000;
  };
  run();
  const times = Array.from({ length: 5 }, () => run('--check')).sort((a, b) => a - b);
  rmSync(folder, { recursive: true });
  return times[2];
}

export function rows() {
  const specs = Object.entries({ 'Five kinds in turn': MIXED, 'All trees': [tree], 'All boards': [board] }).map(
    ([what, kinds]) => ({
      what,
      value: secondsFor(kinds),
      unit: ' s',
      atMost: 2,
    }),
  );
  return [...specs, { what: 'All JavaScript', value: secondsFor([code], 'js turtleboard'), unit: ' s' }];
}
