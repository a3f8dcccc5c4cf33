import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { medians } from './processes.js';

export const title = 'Python (medians of 7 whole processes, interleaved)';

/** Ten calls a round, of the kinds that students make. */
const PROGRAM = `from turtle import *
for i in range(1000):
    penup()
    goto(i % 40 * 20 - 400, i // 40 * 20 - 250)
    pendown()
    color("black", ["red", "gold", "teal"][i % 3])
    begin_fill()
    circle(6, 180)
    left(60)
    forward(12)
    end_fill()
    xcor()
`;

export function rows() {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const [busy, empty, picture] = ['busy.py', 'empty.py', 'out.svg'].map((name) => join(folder, name));
  writeFileSync(busy, PROGRAM);
  writeFileSync(empty, 'import turtle\n');
  const [bare, idle, drawn] = medians(7, [
    ['--input-type=module', '-e', "await (await import('pyodide')).loadPyodide(); process.exit();"],
    ...[empty, busy].map((file) => ['dist/cli.js', 'draw', file, '--seed', '1', '-o', picture]),
  ]);
  rmSync(folder, { recursive: true });
  return [
    { what: 'Pyodide starts and does nothing', value: bare / 1000, unit: ' s' },
    { what: 'turtleboard draw FILE.py -o out.svg, with no calls, against that', value: idle / bare, unit: '×' },
    { what: '  with 10,000 calls', value: drawn / bare, unit: '×', atMost: 1.5 },
  ];
}
