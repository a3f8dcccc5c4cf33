import { execFileSync } from 'node:child_process';

export const title = 'Searching for games (the whole command, median of 3)';

const SEEDS = 200_000;

function seedsASecond(generator) {
  const command = `dist/cli.js games --seeds 1-${SEEDS} --winner 3 --length 38-42 --generator ${generator}`;
  const start = performance.now();
  execFileSync(process.execPath, command.split(' '), { stdio: 'ignore' });
  return (1000 * SEEDS) / (performance.now() - start);
}

export function rows() {
  return ['turtleboard', 'python'].map((generator) => ({
    what: `Seeds a second, with the generator ${generator}`,
    value: [1, 2, 3].map(() => seedsASecond(generator)).sort((a, b) => a - b)[1],
    atLeast: 10_000,
  }));
}
