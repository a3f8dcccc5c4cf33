import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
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

const TINY = 'import turtle\nturtle.forward(50)\n';
const CLASS_SIZE = 20;

export function rows() {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const [busy, tiny, picture] = ['busy.py', 'tiny.py', 'out.svg'].map((name) => join(folder, name));
  writeFileSync(busy, PROGRAM);
  writeFileSync(tiny, TINY);
  const classroom = join(folder, 'class');
  mkdirSync(classroom);
  for (let i = 0; i < CLASS_SIZE; i++) writeFileSync(join(classroom, `${i}.py`), TINY);
  const drawing = (file) => ['dist/cli.js', 'draw', file, '--seed', '1', '-o', picture];
  // The first run makes the snapshot that the others start from.
  process.env.XDG_CACHE_HOME = folder;
  const [first] = medians(1, [drawing(tiny)]);
  const [bare, idle, drawn, marked] = medians(7, [
    ['--input-type=module', '-e', "await (await import('pyodide')).loadPyodide(); process.exit();"],
    drawing(tiny),
    drawing(busy),
    ['dist/cli.js', 'draw', classroom, '--seed', '1'],
  ]);
  delete process.env.XDG_CACHE_HOME;
  rmSync(folder, { recursive: true });
  return [
    { what: 'Pyodide starts and does nothing', value: bare / 1000, unit: ' s' },
    {
      what: 'turtleboard draw FILE.py -o out.svg, with one call, against that',
      value: idle / bare,
      unit: '×',
      atMost: 0.4,
    },
    { what: '  the first time, with no snapshot (one run)', value: first / bare, unit: '×' },
    { what: '  with 10,000 calls', value: drawn / bare, unit: '×', atMost: 1.5 },
    { what: `  each of a folder of ${CLASS_SIZE}`, value: marked / CLASS_SIZE / bare, unit: '×', atMost: 0.2 },
  ];
}
