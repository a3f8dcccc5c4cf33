import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { draw, randomGame } from '../dist/index.js';
import { launchBrowser } from '../scripts/browser.js';

export const title = 'An HTML report of 300 made-up solutions, each of 10,000 calls';

const CLASS_SIZE = 300;
/** Here its imports find the packages. */
const BUILT = 'node_modules/.cache/report-bench';
const SAMPLED = [50, 250];
const MOVES = randomGame(7);

/** Twenty-five shapes of ten calls each. No two students have the same. */
function token(t, student, number) {
  const color = (i) => `hsl(${(student * 37 + number * 90 + i * 13) % 360} 70% ${30 + ((i * 7) % 50)}%)`;
  t.fillColor(color(0)).fill(() => t.rectangle(100, 100));
  for (let i = 0; i < 25; i++) {
    t.penUp().goto(((i * 29 + student) % 70) - 35, ((i * 43 + number * 11) % 70) - 35);
    t.penDown().penColor('black').fillColor(color(i)).beginFill().circle(6, 180).left(60).forward(12).endFill();
  }
}

function rowOf(student) {
  function board(t) {
    for (let i = 0; i < 40; i++) {
      t.local({ x: (i % 7) * 100 - 300, y: Math.floor(i / 7) * 100 - 250 }, () => token(t, student, (i * 5) % 4));
    }
  }
  const cells = [...'abcde'].map((column) => ({ cell: `${column}1`, expected: 1, found: 2, move: 5 }));
  const cases = [{ name: 'seed 7', verdict: 'wrong', message: 'a1 holds token 2.', cells }];
  const look = (number) => ({ name: '', drawing: draw((t) => token(t, student, number), { width: 100, height: 100 }) });
  return {
    kind: 'solution',
    file: `${student}.py`,
    problems: [],
    drawing: draw(board, { width: 1250, height: 700, background: 'light grey' }),
    theme: { title: '', tokens: [0, 1, 2, 3].map(look) },
    judgment: { verdict: 'wrong', message: cases[0].message, cases, shown: { index: 0, moves: MOVES } },
  };
}

function memoryInUse() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export async function rows() {
  const input = ['src/cli/report.ts', 'src/cli/terminal.ts'];
  await build({ configFile: false, logLevel: 'warn', build: { ssr: true, outDir: BUILT, rolldownOptions: { input } } });
  const load = (name) => import(pathToFileURL(`${BUILT}/${name}.js`));
  const [{ reportOn }, { printTo }] = await Promise.all([load('report'), load('terminal')]);
  printTo(new PassThrough().resume(), process.stderr);
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const file = join(folder, 'marks.html');
  const memory = [];
  async function run(student) {
    if (SAMPLED.includes(student)) memory.push(memoryInUse());
    return rowOf(student);
  }
  const settings = { kind: 'solution', title: 'Marks', description: '', outputs: [file] };
  const writing = await secondsOf(() => reportOn([...Array(CLASS_SIZE).keys()], run, settings));
  process.exitCode = undefined;
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const opening = await secondsOf(() => page.goto(pathToFileURL(file).href).then(() => page.screenshot()));
    const sorting = await secondsOf(() =>
      page
        .getByRole('button', { name: 'Student' })
        .click()
        .then(() => page.screenshot()),
    );
    const kept = (memory[1] - memory[0]) / (SAMPLED[1] - SAMPLED[0]);
    return [
      { what: 'drawing and writing, for each student', value: (1000 * writing) / CLASS_SIZE, unit: ' ms' },
      { what: 'memory kept for each student, with their part of the file', value: kept / 1000, unit: ' KB' },
      { what: 'the file', value: statSync(file).size / 1e6, unit: ' MB' },
      { what: 'opening it', value: opening, unit: ' s', atMost: 5 },
      { what: 'sorting it', value: sorting, unit: ' s' },
    ];
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
