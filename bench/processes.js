import { execFileSync } from 'node:child_process';

function time(args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: 'ignore' });
  return performance.now() - start;
}

/** The median milliseconds that Node takes with each list of arguments. They take turns, so that a busy spell slows all. */
export function medians(rounds, commands) {
  const runs = Array.from({ length: rounds }, () => commands.map(time));
  return commands.map((_, i) => runs.map((run) => run[i]).sort((a, b) => a - b)[rounds >> 1]);
}
