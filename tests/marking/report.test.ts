import { rmSync } from 'node:fs';
import { compareDrawings, draw } from 'turtleboard';
import { expect, test } from 'vitest';
import { mark } from '../../src/marking/mark.ts';
import { figureMaker, NOT_SHOWN } from '../../src/marking/report/figures.ts';
import { notesOf } from '../../src/marking/report/notes.ts';
import { CELLS, dot, HOSTILE, reportOf, rowSaying, solution } from './made-up-rows.ts';

const UNSEEN = /[^\P{Cc}\n]|[\u202a-\u202e]/u;
const pagesIn = (pdf) => pdf.match(/MediaBox/g).length;
const linesOf = (csv) => csv.split('\r\n').slice(1, -1);

test("the JSON has only a judgment's documented fields, and the progress keeps clear of it", async () => {
  const { stdout, stderr, status } = await reportOf([solution('ada', 'right'), solution('ben', 'wrong')], [], {
    json: true,
  });
  expect(JSON.parse(stdout)[1]).toEqual({
    file: 'class/ben.py',
    verdict: 'wrong',
    message: 'It is wrong.',
    warnings: [],
    cases: [
      { name: 'seed 2', verdict: 'right', cells: [] },
      { name: 'seed 7', verdict: 'wrong', cells: [{ cell: 'a1', expected: 1, found: 2 }, CELLS[1]] },
    ],
  });
  expect(stderr).toBe(
    '[1/2] class/ada.py: right\n[2/2] class/ben.py: wrong\n  It is wrong.\n\n1 of 2 submissions right; 1 wrong.\n',
  );
  expect(status).toBe(1);
});

test.each([
  ['right', 0],
  ['unsure', 1],
])('a class that is %s exits with %i', async (verdict, status) => {
  expect(await reportOf([solution('ada', verdict)], [])).toMatchObject({ status });
});

test('a warning that a later student causes reaches the earlier one in every report', async () => {
  const rows = Array.from({ length: 34 }, (_, i) =>
    solution(`s${i}`, 'right', { drawing: undefined, theme: undefined }),
  );
  // The last starts only once the first has been reported on.
  async function run(row) {
    if (row === rows.at(-1)) rows[0].problems.push({ severity: 'warning', message: 'Same as s33.' });
    return row;
  }
  const { read, stdout, stderr } = await reportOf(rows, ['a.html', 'a.csv', 'a.pdf'], { run, json: true });
  expect(stderr).toContain('s0.py: right\n');
  for (const report of [read('a.html'), read('a.csv'), stdout]) expect(report).toContain('Same as s33.');
  expect(pagesIn(read('a.pdf', 'latin1'))).toBe(35);
});

test('runs wait for a slow reader, and the rows that are kept have no drawings', async () => {
  let started = 0;
  const rows = mark(Array(500).fill(0), async () => ({ number: ++started }));
  expect((await rows.next()).value).toEqual({ number: 1 });
  await new Promise((resolve) => setImmediate(resolve));
  expect(started).toBe(32);
  const row = solution('ada', 'wrong');
  row.judgment.shown.model = dot('red');
  expect(JSON.stringify((await reportOf([row], [])).kept)).not.toContain('nodes');
});

test('a report that cannot be saved does not lose the others', async () => {
  async function run(row, { path }) {
    rmSync(`${path}/inner`, { recursive: true });
    return row;
  }
  const { names, stderr, stdout, status } = await reportOf([solution('ada', 'wrong')], ['inner/a.html', 'b.CSV'], {
    run,
    json: true,
  });
  expect(stderr).toMatch(/error: Cannot write .*a\.html: there is no folder .*inner\.\nSaved .*b\.CSV/);
  expect([names(), JSON.parse(stdout).length, status]).toEqual([['b.CSV'], 1, 2]);
});

test('a picture that cannot be rendered costs only that picture', async () => {
  const row = solution('ada', 'wrong');
  row.theme.tokens[0].drawing = { ...dot('red'), nodes: [{ kind: 'nonsense' }] };
  const { read, stderr } = await reportOf([row], ['a.html', 'a.pdf']);
  expect(read('a.html').split(`<figcaption>${NOT_SHOWN}`)).toHaveLength(2);
  // The student's, the expected, two rings and two tokens.
  expect(read('a.html').match(/<image /g)).toHaveLength(6);
  expect([stderr, pagesIn(read('a.pdf', 'latin1'))]).toEqual(['', 1]);
});

test('the HTML stores a picture once, however many students share it', async () => {
  const { read } = await reportOf(
    ['a', 'b', 'c'].map((name) => solution(name, 'right')),
    ['a.html'],
  );
  expect([/<image /g, /<use /g].map((tag) => read('a.html').match(tag).length)).toEqual([5, 15]);
});

test('the CSV has a row for each student, with the worst of their verdicts', async () => {
  const rows = [
    solution('Zoë "Z", Li', 'right', { file: 'z/a.py' }),
    solution('20261234', 'right', { printed: ['a', 'b'] }),
    solution('Zoë "Z", Li', 'wrong', { file: 'z/b.py' }),
    solution('z1234567', 'unsure'),
  ];
  const csv = (await reportOf(rows, ['a.csv'])).read('a.csv');
  expect(csv).toMatch(/^\ufeff"Student","Verdict",/);
  expect(linesOf(csv)).toEqual([
    '"Zoë ""Z"", Li","wrong",1,2,"It is wrong.",,"z/a.py (right) | z/b.py (wrong)",',
    '20261234,"right",2,2,"It is right.",,"class/20261234.py","a | b"',
    '"z1234567","unsure",1,2,"It is unsure.",,"class/z1234567.py",',
  ]);
});

test("a student's words stay text in the CSV, the PDF, the terminal and the JSON", async () => {
  const rows = HOSTILE.map(rowSaying);
  const { read, stdout, stderr } = await reportOf(rows, ['a.csv', 'a.pdf'], { json: true });
  const lines = linesOf(read('a.csv'));
  expect(lines).toHaveLength(HOSTILE.length);
  const cells = lines.flatMap((line) => line.match(/"(?:[^"]|"")*"/g));
  expect(cells.filter((cell) => /(^"|;)\s*[=+@-]/.test(cell) || cell.length > 32_767)).toEqual([]);
  expect(lines[3]).toContain(`"'=HYPERLINK(""x"")"`);
  const notes = rows.flatMap(notesOf).flatMap(({ items }) => items.map(({ text }) => text));
  for (const text of [...lines, ...notes, stdout, stderr]) expect(text).not.toMatch(UNSEEN);
  expect(JSON.parse(stdout).map(({ file }) => file)).toEqual(HOSTILE);
  expect(pagesIn(read('a.pdf', 'latin1'))).toBe(HOSTILE.length);
});

test("a file's name cannot pass for another line of the progress", async () => {
  const { stdout } = await reportOf([solution('a', 'wrong', { file: 'a.py: right\n[2/2] b.py' })], []);
  expect(stdout).toContain('[1/1] a.py: right [2/2] b.py: wrong\n');
});

test('the notes list each ringed cell with its move, and every case', () => {
  expect(notesOf(solution('ada', 'wrong')).flatMap(({ items }) => items)).toEqual([
    { verdict: 'wrong', text: 'a1 holds token 2; move 1 put token 1.' },
    { verdict: 'unsure', text: 'g6 cannot be read; it should be empty.' },
    { verdict: 'right', text: 'seed 2' },
    { verdict: 'wrong', text: 'seed 7: It is wrong.' },
  ]);
});

test('a board is shown whole and large, whatever the view of its picture', () => {
  const viewsOf = (drawing) => figureMaker()(solution('a', 'right', { drawing })).pictures.map(({ view }) => view);
  expect(viewsOf(dot('red', 50))).toEqual(Array(2).fill({ x: 0, y: 0, width: 790, height: 700 }));
  expect(viewsOf(dot('red', 9000))).toMatchObject([
    { width: 1600, height: 1000 },
    { width: 790, height: 1000 },
  ]);
});

test('an exercise shares a view with its model, unless it lies far away', () => {
  const at = (x) => draw((t) => t.teleport(x, 0).dot(200));
  function centersOf(drawing) {
    const judgment = { cases: [], shown: { index: 0, model: at(0) } };
    return figureMaker()({ kind: 'exercise', problems: [], drawing, judgment }).pictures.map(({ view }) => view.x);
  }
  expect([centersOf(at(100)), centersOf(at(5000))]).toEqual([
    [50, 50],
    [5000, 0],
  ]);
});

test('the difference has a view of its own, and leaves the other two centered', () => {
  const [drawing, model] = ['red', 'blue'].map((color) => draw((t) => t.teleport(150, 200).dot(200, color)));
  const { difference } = compareDrawings(drawing, model);
  const judgment = { cases: [], shown: { index: 0, model, difference } };
  const { pictures } = figureMaker()({ kind: 'exercise', problems: [], drawing, judgment });
  const viewOf = ({ x, y, width, height }) => ({ x, y, width, height });
  expect(pictures.map(({ view }) => view)).toEqual([drawing, model, difference].map(viewOf));
  expect(pictures.map(({ caption }) => caption)).toEqual(['What it drew', 'The model', 'The difference']);
});
