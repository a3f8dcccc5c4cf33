/** @module-tag slow */
// Each slip and habit is one small change to a right solution in Python.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { randomGame } from '../../src/board/random-game.ts';
import { judgeSolution } from '../../src/marking/judge-solution.ts';
import { python } from '../python/python.ts';

const SOLUTION = readFileSync(new URL('solution.py', import.meta.url), 'utf8');

async function mark(changes, settings) {
  const source = changes.reduce((code, [old, changed]) => {
    expect(code).toContain(old);
    return code.replace(old, changed);
  }, SOLUTION);
  async function run(_, job) {
    const { drawing, fault: error, progress } = await python(source, job);
    return { outcome: { kind: drawing ? 'program' : 'failed', drawing, error, progress }, printed: [] };
  }
  const { judgment, problems } = await judgeSolution({ file: 'main.py' }, { run, ...settings });
  return { ...judgment, problems };
}

const ROW = '-300 + 100 * heights[letter]';
const LOOP = 'for letter, token in moves:';
const AWARD = 'teleport(LEGEND[token][0] + 100, LEGEND[token][1] + 100)';

test.each([
  ['as it is', [], 'It stops at the win.'],
  ['drawing every move', [['            return\n', '']], 'It draws every move.'],
  [
    'ending with a sleep, a question and exit()',
    [['done()', "import time; time.sleep(15); input('Enter'); exit()"]],
    '',
  ],
  ['with a large turtle left on the board', [['hideturtle()', "teleport(0, 50); shape('square'); shapesize(9)"]], ''],
])('the solution is right %s', async (_, changes, words) => {
  const { verdict, message, cases } = await mark(changes);
  expect([verdict, cases.length, message]).toEqual(['right', 7, expect.stringContaining(words)]);
});

test.each([
  [ROW, '200 - 100 * heights[letter]', 'The five-of-each game: a1 is empty, where move 1 put token 1.'],
  ['-350 + 100 *', '-250 + 100 *', 'The five-of-each game: a1 is empty, where move 1 put token 1.'],
  [ROW, '-300', 'The five-of-each game: a2 is empty, where move 2 put token 1.'],
  [LOOP, 'for letter, token in moves[1:]:', 'The five-of-each game: a5 is empty, where move 5 put token 1.'],
  [LOOP, 'for letter, token in moves[:-1]:', 'The five-of-each game: g5 is empty, where move 20 put token 4.'],
  [
    LOOP,
    'for (letter, _), (_, token) in zip(moves, moves[-1:] + moves):',
    'The five-of-each game: a1 holds token 4, where move 1 put token 1. 3 more cells are wrong.',
  ],
  ['3: dusk', '3: noon', 'Tokens 2 and 3 look the same.'],
  ['4: storm', '4: night', 'Tokens 1 and 4 look the same.'],
  ['-350 + 100 *', '-300 + 100 *', 'reaches too far right in column a.'],
  [ROW, '-350 + 100 * heights[letter]', 'reaches too low in column a.'],
  [LOOP, 'for letter, token in random_game():', 'It draws the same board whatever the moves are.'],
  [ROW, '-300 + 97 * heights[letter]', 'The five-of-each game: Token 1 reaches too low at a5.'],
  [ROW, `${ROW} + 25 * (heights[letter] == 5)`, 'The full-column game: Token 2 reaches too high at d6.'],
  ['-350 + 100 *', "-350 + 15 * (letter == 'b') + 100 *", 'reaches too far right at b1.'],
  ['== 4:', '== 4 and token != 1:', 'The early-win game: d2 holds token 2, but the game was won at move 5.'],
  ['== 4:', '== 4 and token != 2:', 'The full-column game: a1 holds token 3, but the game was won at move 9.'],
  ['== 4:', '== 4 and token != 3:', 'The win-on-top game: f1 holds token 1, but the game was won at move 8.'],
  ['== 4:', '== 4 and token != 4:', 'The late-win game: g4 holds token 3, but the game was won at move 27.'],
])('%s written as %s is wrong', async (old, changed, words) => {
  expect(await mark([[old, changed]])).toMatchObject({ verdict: 'wrong', message: expect.stringContaining(words) });
});

test.each([
  [
    'heights[letter] += 1',
    'heights[letter] = [1, 2, 3, 4, 5][heights[letter]]',
    /^The full-column game: main.py:\d+: IndexError/,
    7,
  ],
  [LOOP, `moves[0]\n    ${LOOP}`, /^The empty game: main.py:\d+: IndexError/, 7],
  ['draw_grid()\nfor', 'draw_grd()\nfor', /^main.py:\d+: NameError/, 1],
])('%s written as %j is an error', async (old, changed, message, runs) => {
  const { verdict, cases, ...rest } = await mark([[old, changed]]);
  expect([verdict, rest.message, cases.length]).toEqual(['error', expect.stringMatching(message), runs]);
});

test('a banner makes the cells under it unsure, and no others', async () => {
  const banner =
    "teleport(-150, -300); color('white'); begin_fill(); goto(150, -300); goto(150, -100); goto(-150, -100); end_fill()";
  const { verdict, cases } = await mark([[AWARD, `${banner}; ${AWARD}`]], {
    trials: [{ name: 'win', moves: [...'aceg'].map((column) => [column, 2]) }],
  });
  expect([verdict, cases.length]).toEqual(['unsure', 1]);
  expect(cases[0].cells.map(({ cell, found }) => `${cell} ${found}`).sort()).toEqual(
    ['c1', 'c2', 'd1', 'd2', 'e1', 'e2'].map((cell) => `${cell} other`),
  );
});

test('tokens that are image files are not held against the student', async () => {
  const stamps =
    "TOKENS = dict.fromkeys(LEGEND, lambda x, y: (addshape('a.gif'), shape('a.gif'), teleport(x + 50, y + 50), stamp()))";
  const { verdict, message } = await mark([['tracer(False)', `${stamps}\ntracer(False)`]]);
  expect([verdict, message]).toEqual(['unsure', expect.stringContaining('Image files cannot be shown')]);
});

test('on a seed, each wrong cell is named with its move', async () => {
  const moves = randomGame(7, { generator: 'python' });
  const slip =
    "TOKENS[2 if len(moves) == 20 and (letter, heights[letter]) == ('a', 1) and moves[0] != ['a', 1] else token](";
  const trials = [{ name: 'seed 7', moves }];
  const { cases } = await mark([['TOKENS[token](', slip.replace('20', moves.length)]], { trials });
  const move = moves.flatMap(([column], i) => (column === 'a' ? i + 1 : []))[1];
  expect(cases).toMatchObject([
    { name: 'seed 7', cells: [{ cell: 'a2', expected: moves[move - 1][1], found: 2, move }] },
  ]);
});
