import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { draw } from 'turtleboard';
import { reportOn } from '../../src/cli/report.ts';
import { printTo } from '../../src/cli/terminal.ts';
import { folderWith } from '../cli/folder.ts';

const MOVES = [
  ['a', 1],
  ['b', 2],
];

export const CELLS = [
  { cell: 'a1', expected: 1, found: 2, move: 1 },
  { cell: 'g6', expected: 'empty', found: 'other' },
];

export const dot = (color, size = 100) => draw((t) => t.dot(90, color), { width: size, height: size });

/** A judged solution. Its picture is a blue dot in a1. */
export function solution(student, verdict, more = {}) {
  const message = `It is ${verdict}.`;
  const cases = [
    { name: 'seed 2', verdict: 'right', cells: [] },
    { name: 'seed 7', verdict, message, cells: verdict === 'wrong' ? CELLS : [] },
  ];
  return {
    kind: 'solution',
    student,
    file: `class/${student}.py`,
    problems: [],
    drawing: draw((t) => t.teleport(-300, -250).dot(60, '#0000ff'), { width: 1250, height: 700 }),
    theme: { title: '', tokens: ['red', 'gold', 'green'].map((color) => ({ name: '', drawing: dot(color) })) },
    judgment: { verdict, message, cases, shown: { index: 1, moves: MOVES } },
    ...more,
  };
}

export const HOSTILE = [
  '<img src=x onerror=alert(1)>',
  '</script></style><script>throw 1</script>',
  '" onfocus="x &amp; <!--',
  '=HYPERLINK("x")',
  'a;=1+1',
  '\x1b[2J\x07\r@x',
  '\u202eyp.nimda',
  'x'.repeat(40_000),
];

/** A row with `words` wherever a student's own could be. */
export function rowSaying(words) {
  const problems = ['error', 'warning'].map((severity) => ({ severity, code: 'x', message: `${words}\n${words}` }));
  const row = solution(words, 'error', { file: words, problems, printed: [words] });
  row.judgment.message = row.judgment.cases[1].message = words;
  return row;
}

/** Reports on rows in a temporary folder. `run` is also given that folder. */
export async function reportOf(rows, names, { run = async (row) => row, ...settings } = {}) {
  const folder = folderWith({ 'inner/a.txt': '' });
  const streams = [new PassThrough(), new PassThrough()];
  const printed = Promise.all(streams.map((stream) => text(stream)));
  printTo(...streams);
  try {
    const outputs = names.map((name) => `${folder.path}/${name}`);
    const words = { kind: rows[0].kind, title: 'Marks', description: 'Made up.' };
    const kept = await reportOn(rows, (row) => run(row, folder), { ...words, outputs, ...settings });
    for (const stream of streams) stream.end();
    const [stdout, stderr] = await printed;
    return { ...folder, kept, stdout, stderr, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
  }
}
