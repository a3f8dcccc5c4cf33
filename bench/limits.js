import { execFileSync } from 'node:child_process';
import { CASES } from './limit-cases.js';

export const title = 'At the limits: recorded and written, in a process with a 2 GB heap and 60 seconds (medians of 3)';

function run(index) {
  const args = ['--max-old-space-size=2048', 'bench/limit-cases.js', String(index)];
  return JSON.parse(execFileSync(process.execPath, args, { timeout: 60_000 }));
}

export function rows() {
  return CASES.flatMap(([what], index) => {
    const runs = Array.from({ length: 3 }, () => run(index));
    const [seconds, megabytes] = [0, 1].map((i) => runs.map((figures) => figures[i]).sort((a, b) => a - b)[1]);
    return [
      { what, value: seconds, unit: ' s' },
      { what: '  peak memory', value: megabytes, unit: ' MB' },
    ];
  });
}
