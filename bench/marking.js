import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { medians } from './processes.js';

export const title = 'Marking (whole processes)';

const SOLUTION = readFileSync(new URL('../tests/marking/solution.py', import.meta.url), 'utf8');

/** Each token gains 480 calls. With its legend, a game of the fixed set then takes about 10,000 on average. */
const BUSY = SOLUTION.replace(
  '    end_fill()\n',
  `    end_fill()
    for i in range(120):
        teleport(x + 10 + i * 0.8, y + 8 + i % 5)
        forward(3)
`,
);

const CLASSES = [50, 200];

/** Seconds, and the most megabytes that the command itself held. */
async function markClass(folder, size) {
  const classroom = join(folder, `class-${size}`);
  mkdirSync(classroom);
  for (let i = 0; i < size; i++) writeFileSync(join(classroom, `${i}.py`), SOLUTION);
  const reportsMemory = 'data:text/javascript,process.on("exit",()=>process.send(process.resourceUsage().maxRSS))';
  const args = ['--import', reportsMemory, 'dist/cli.js', 'mark', classroom, '--seeds', '7', '-o', `${classroom}.html`];
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const [[kilobytes]] = await Promise.all([once(child, 'message'), once(child, 'exit')]);
  return { seconds: (performance.now() - start) / 1000, megabytes: kilobytes / 1024 };
}

export async function rows() {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const busy = join(folder, 'busy.py');
  writeFileSync(busy, BUSY);
  const [bare, marked] = medians(5, [
    ['--input-type=module', '-e', "await (await import('pyodide')).loadPyodide(); process.exit();"],
    ['dist/cli.js', 'mark', busy],
  ]);
  const [small, large] = [await markClass(folder, CLASSES[0]), await markClass(folder, CLASSES[1])];
  rmSync(folder, { recursive: true });
  const growth = large.seconds / CLASSES[1] / (small.seconds / CLASSES[0]);
  return [
    { what: 'Pyodide starts and does nothing (median of 5)', value: bare / 1000, unit: ' s' },
    {
      what: 'one solution of 10,000 calls a game, on the fixed set, against that',
      value: marked / bare,
      unit: '×',
      atMost: 3,
    },
    { what: `${CLASSES[1]} solutions on one seed, with a report as HTML`, value: large.seconds, unit: ' s' },
    { what: `  the time for each, against a class of ${CLASSES[0]}`, value: growth, unit: '×', atMost: 1.15 },
    { what: '  the most memory', value: large.megabytes, unit: ' MB' },
    { what: `  against a class of ${CLASSES[0]}`, value: large.megabytes / small.megabytes, unit: '×', atMost: 1.25 },
  ];
}
