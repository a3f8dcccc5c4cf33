import { drawDeal, drawPicture, drawSolution, randomDeal, toSVG } from 'turtleboard';
import { expect, test } from 'vitest';
import { decode } from '../pixels.ts';
import { expectRefusal, folderWith } from './folder.ts';

const puzzle = { tiles: [75, 3, 9, 4], target: 706 };
const TILES = '--tiles 75,3,9,4 --target 706';

test.each([
  ['deal --seed 7', () => toSVG(drawDeal(randomDeal(7)))],
  [
    'solve 75 3 9 4 --target 706 --show lines --animated',
    () => toSVG(drawSolution(puzzle, { layout: 'lines' }), { animated: true }),
  ],
  [`check 75*9+4 ${TILES}`, () => toSVG(drawSolution(puzzle, { working: '75*9+4' }))],
  [
    `picture ${TILES} --show brackets --step 1 --palette auto`,
    () => toSVG(drawPicture({ ...puzzle, show: 'brackets', step: 1 }), { palette: 'auto' }),
  ],
  [
    'picture --seed 42 --stop-at-win --outcome false --animated --loop no',
    () => toSVG(drawPicture({ seed: 42, stopAtWin: true, outcome: false }), { animated: true, loop: false }),
  ],
  [
    `picture ${TILES} --working 75*9=657 --slip`,
    () => toSVG(drawSolution(puzzle, { working: '75*9=657', slip: true })),
  ],
])('%s saves what the library draws', async (command, expected) => {
  const { run, read } = folderWith({});
  expect(await run(`${command} -o a.svg`)).toMatchObject({ status: 0, stderr: '' });
  expect(read('a.svg')).toBe(expected());
});

test('check saves the picture of a slip, or says why there is none, and exits with 1', async () => {
  const { run, read, names } = folderWith({});
  const expected = toSVG(drawSolution(puzzle, { working: '75*9=657', layout: 'lines', slip: true }));
  const stdout = '75*9=657\n     ^^^\n75*9 is 675, not 657.\nSaved a.svg\n';
  expect(await run(`check 75*9=657 ${TILES} --show lines -o a.svg`)).toEqual({ status: 1, stdout, stderr: '' });
  const json = await run(`check 75*9=657 ${TILES} --show lines -o b.svg --json`);
  expect([json.status, JSON.parse(json.stdout).reason]).toEqual([1, 'wrong-result']);
  expect([read('a.svg'), read('b.svg')]).toEqual([expected, expected]);
  expect(await run(`check 75*(9 ${TILES} -o c.svg`)).toEqual({
    status: 1,
    stdout: expect.stringContaining('never closed'),
    stderr: expect.stringContaining('c.svg was not saved'),
  });
  expect(names()).toEqual(['a.svg', 'b.svg']);
});

test.each(['deal --seed 7', 'solve 75 3 --target 78', `check 75+3 ${TILES}`, 'picture --moves c2'])(
  '%s saves every format',
  async (command) => {
    const { run, read } = folderWith({});
    for (const [extension, mark] of Object.entries({ png: 'PNG', gif: 'GIF89a', pdf: '%PDF' })) {
      await run(`${command} --scale 0.3 -o a.${extension}`);
      expect(read(`a.${extension}`).slice(0, 8)).toContain(mark);
    }
  },
);

test('picture takes a width', async () => {
  const { run, read } = folderWith({});
  await run('picture --seed 1 --width 500 -o a.png');
  expect(decode(read('a.png', null))).toMatchObject({ width: 500, height: 280 });
});

test.each([`check 75/ ${TILES}`, 'solve 1 1 1 1 --rules make24'])(
  '%s is a no, and leaves the file as it was',
  async (command) => {
    const { run, read } = folderWith({ 'a.svg': 'mine' });
    expect([(await run(`${command} -o a.svg`)).status, read('a.svg')]).toEqual([1, 'mine']);
  },
);

test.each([
  ['picture --tile 3 -o a.svg', '--tiles'],
  ['picture --seed 1', '--output'],
  ['picture --seed 1 --theme mine.ts -o a.svg', 'Cannot read mine.ts'],
  ['solve 1 2 --target 3 --show bush -o a.svg', '"tree"'],
])('%s is refused', async (command, words) => expectRefusal(await folderWith({}).run(command), words));
