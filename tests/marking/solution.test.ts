import { describe, expect, test } from 'vitest';
import { FIVE_OF_EACH, FIXED_TRIALS } from '../../src/board/read/games.ts';
import { draw, drawGame, drawToken, reef, resolveGame } from '../../src/entries/index.ts';
import { judgeSolution } from '../../src/marking/judge-solution.ts';
import { Twins } from '../../src/marking/twins.ts';
import { solutionTheme } from '../../src/run/answer/solution-theme.ts';
import { pixelsApart, render } from '../pixels.ts';

const box = (t, color, width = 100, height = width) =>
  t
    .penUp()
    .fillColor(color)
    .fill(() => t.rectangle(width, height));
const COLORS = ['tomato', 'gold', 'teal', 'orchid'];
const plain = (t, token) => box(t, COLORS[token - 1]);
const hasWinner = (moves) => resolveGame(moves).winner !== null;

/** A solution that draws every move. */
const solution =
  ({ token = plain, before = () => {}, after = () => {}, shift = [0, 0] } = {}) =>
  (t, moves) => {
    t.use(before, moves);
    const heights = Array(7).fill(0);
    for (const [letter, number] of moves) {
      const column = 'abcdefg'.indexOf(letter);
      t.local({ x: 100 * column - 300 + shift[0], y: 100 * heights[column]++ - 250 + shift[1] }, () =>
        token(t, number),
      );
    }
    t.teleport(0, 0).use(after, moves);
  };

const SHORT = [{ name: 'short', moves: [...'ddcdddbeg'].map((column, i) => [column, [1, 2, 3, 4, 1, 3, 3, 3, 2][i]]) }];

function mark(program, settings, file = 'a.js') {
  const run = async (_, { moves }) => ({
    outcome: { kind: 'program', drawing: draw((t) => program(t, moves)), progress: { hasPlayed: true } },
    printed: [],
  });
  return judgeSolution({ file, student: file }, { run, trials: SHORT, ...settings });
}
const judge = async (...args) => (await mark(...args)).judgment;

test('the fixed games are what their names say', () => {
  const games = [FIVE_OF_EACH, ...FIXED_TRIALS].map(({ moves }) => resolveGame(moves));
  const [, full, early, , late, tie] = games;
  expect(games.map(({ winner }) => winner)).toEqual([null, 2, 1, 3, 4, null]);
  expect(resolveGame(full.moves.slice(0, full.winningMove - 1)).columns[3]).toHaveLength(6);
  expect([early.winningMove, early.moves.length, late.winningMove, late.moves.length]).toEqual([5, 8, 27, 30]);
  expect([tie.winner, tie.moves.length, resolveGame(SHORT[0].moves).winningMove]).toEqual([null, 42, 8]);
});

test('a right solution is shown with a game that has a winner', async () => {
  const { verdict, cases, shown } = await judge(solution(), { trials: undefined });
  expect([verdict, cases[shown.index].name, hasWinner(shown.moves)]).toEqual(['right', 'the late-win game', true]);
});

const stars = (t, color, count = 25) => {
  for (let i = 0; i < count; i++) t.teleport(t.random(-45, 45), t.random(-45, 45)).dot(4, color);
};
const city = (t) => {
  for (let x = -40; x <= 40; x += 20) box(t.teleport(x, -20), 'black', 18, t.random(4, 60));
};
const wallpaper = (t) => {
  box(t, 'ivory', 700, 600);
  for (let i = 0; i < 60; i++)
    t.teleport(t.random(-350, 350), t.random(-300, 300)).dot(t.random(20, 120), COLORS[i % 4]);
};
const banner = (t, moves) =>
  box(t, 'white', 420, 280).penColor('black').write(`${moves.length} moves`, { size: 60, align: 'center' });

describe('is right with', () => {
  test.each([
    ['tokens that differ only in a small numeral', { token: (t, n) => box(t, 'tan').write(n, { size: 14 }) }],
    ['small tokens on a busy board', { before: wallpaper, token: (t, n) => t.dot(44, 'black').dot(8 * n, 'white') }],
    ['see-through tokens', { token: (t, n) => box(t, ['#f008', '#0f08', '#00f8', '#0008'][n - 1]) }],
    [
      'a random city in every token',
      {
        token: (t, n) =>
          box(t, 'navy')
            .use(city)
            .teleport(20 * n - 50, 30)
            .dot(16, 'white'),
      },
    ],
    [
      'a random background in every token',
      { token: (t, n) => box(t, [t.random(90, 255), t.random(90, 255), 200]).dot(40, COLORS[n - 1]) },
    ],
    [
      'thick outlines, a few pixels out',
      { token: (t, n) => plain(t, n).penDown().penSize(6).rectangle(100, 100), shift: [3, -2] },
    ],
    ['tokens that stick out at the top', { token: (t, n) => box(t.teleport(0, 4), COLORS[n - 1], 100, 108) }],
    [
      'tokens that are rubbed out as they fall',
      { token: (t, n) => plain(box(plain(t.teleport(0, 30), n), 'white').teleport(0, 0), n) },
    ],
    [
      'a pointed token whose tip sticks out',
      { token: (t, n) => t.fillColor(COLORS[n - 1]).fill(() => t.teleport(-40, -30).goto(40, -30).goto(0, 66)) },
    ],
    ['a line through the winners', { after: (t) => t.penSize(6).teleport(-350, -250).goto(350, -200) }],
  ])('%s', async (_, habits) => {
    expect((await judge(solution(habits))).message).toMatch(/^Every cell is right/);
  });

  test('our own picture of a game', async () => {
    const { judgment, problems } = await mark((t, moves) => t.place(drawGame(moves)));
    expect([judgment.verdict, problems]).toEqual(['right', []]);
  });
});

describe('is unsure with', () => {
  const trophy = (t, moves) => hasWinner(moves) && plain(box(t, 'white', 300, 400).teleport(0, 50), 3);
  const holes = (t, moves) => {
    for (let i = 0; i < 42 && moves.length > 0; i++)
      t.teleport((i % 7) * 100 - 300, Math.floor(i / 7) * 100 - 250).dot(90, 'gray');
  };
  test.each([
    ['a banner in every game', { after: banner }],
    ['a banner whenever there are moves', { after: (t, moves) => moves.length > 0 && banner(t, moves) }],
    ['a white banner that shows the winner on a cell', { after: trophy }],
    [
      'the winning token once more, on an empty cell',
      { after: (t, moves) => hasWinner(moves) && plain(t.teleport(0, 250), 3) },
    ],
    [
      'a winner that is painted gold, as token 2 is',
      { after: (t, moves) => hasWinner(moves) && plain(t.teleport(100, -250), 2) },
    ],
    ['a screen that covers all', { after: (t, moves) => moves.length > 0 && box(t, 'navy', 900) }],
    ['a board that is drawn only if there are moves', { before: holes }],
    ['tokens that differ only in random parts', { token: (t, n) => box(t, 'black').use(stars, COLORS[n - 1]) }],
    [
      'a token that is never the same',
      { token: (t, n) => (n > 1 ? plain(t, n) : box(t, [t.random(0, 255), t.random(0, 255), 0])) },
    ],
  ])('%s', async (_, habits) => {
    expect(await judge(solution(habits))).toMatchObject({ verdict: 'unsure' });
  });
});

describe('is wrong with', () => {
  const disc = (t, n) => t.dot(40, COLORS[n - 1]);
  test.each([
    [
      'a token left on the board from a test',
      { before: (t) => plain(t.teleport(200, 150), 2) },
      'f5 holds token 2, where no move put one.',
    ],
    [
      'a token that draws nothing',
      { token: (t, n) => n === 2 || plain(t, n) },
      'd2 is empty, where move 2 put token 2.',
    ],
    ['small tokens on the corners of their cells', { token: disc, shift: [50, 50] }, 'reaches too far right'],
    ['tokens that are too large', { token: (t, n) => t.dot(170, COLORS[n - 1]) }, 'reaches too far left'],
    ['a banner, and a slip beside it', { after: banner, token: (t, n) => n === 2 || plain(t, n) }, 'is empty'],
  ])('%s', async (_, slip, words) => {
    expect(await judge(solution(slip))).toMatchObject({ verdict: 'wrong', message: expect.stringContaining(words) });
  });

  test('the other habit at a win, if one is asked for', async () => {
    const stopping = (t, moves) => solution()(t, moves.slice(0, resolveGame(moves).winningMove ?? 42));
    expect((await judge(solution(), { stopAtWin: true })).message).toBe(
      'Short: g1 holds token 2, but the game was won at move 8.',
    );
    expect((await judge(stopping, { stopAtWin: false })).message).toBe('Short: g1 is empty, where move 9 put token 2.');
    expect((await judge(stopping, { stopAtWin: true })).verdict).toBe('right');
  });
});

test.each([
  [{ progress: { hasPlayed: true, isCutShort: true }, kind: 'program', drawing: draw((t) => t.dot(9)) }, 'unsure'],
  [{ progress: { hasPlayed: true }, kind: 'failed', error: { code: 'timed-out', message: 'Stopped.' } }, 'error'],
])('a run that uses up its time is the last', async (outcome, verdict) => {
  let runs = 0;
  const { judgment } = await judgeSolution({ file: 'a.py' }, { run: async () => ++runs && { outcome, printed: [] } });
  expect([judgment.verdict, runs]).toEqual([verdict, 1]);
});

test('plain tokens, and tokens that two students share, are warnings', async () => {
  const twins = new Twins();
  const using = (order) =>
    solution({ token: (t, n) => (order[n - 1] < 0 ? plain(t, n) : t.place(drawToken(reef.tokens[order[n - 1]]))) });
  const rows = [];
  for (const [file, order] of Object.entries({ ann: [0, 1, 2, -1], bo: [2, -1, 0, -1], cy: [3, -1, -1, -1] })) {
    rows.push(await mark(using(order), { twins }, file));
  }
  const messages = (code) =>
    rows.map(({ problems }) => problems.filter((each) => each.code === code).map(({ message }) => message));
  expect(messages('same-tokens')).toEqual([
    ['Tokens 1 and 3 are the same drawings as in the work of bo.'],
    ['Tokens 1 and 3 are the same drawings as in the work of ann.'],
    [],
  ]);
  expect(messages('too-simple')[0]).toEqual(['"Token 4" shows no shape on its background.']);
  expect(messages('too-simple')[1]).toEqual([
    '"Token 2" shows no shape on its background. It is much the same with "Token 4".',
  ]);
});

test('a student is named only for the tokens that they drew, and "others" only if there are some', () => {
  function warningsOf(students) {
    const twins = new Twins();
    const rows = Object.entries(students).map(([file, pictures]) => {
      const row = { file, problems: [] };
      twins.add(
        row,
        pictures.map((picture, i) => ({ token: i + 1, patch: Int32Array.of(picture) })),
      );
      return row;
    });
    return rows.map(({ problems }) =>
      problems.map(({ message }) => message.replaceAll(' as in the work of', ':')).join(),
    );
  }
  expect(warningsOf({ ann: [1, 2, 3], bo: [1, 2, 3], di: [1, 8] })).toEqual([
    'Token 1 is the same drawing: bo and di. Tokens 2 and 3 are the same drawings: bo.',
    'Token 1 is the same drawing: ann and di. Tokens 2 and 3 are the same drawings: ann.',
    'Token 1 is the same drawing: ann and bo.',
  ]);
  const alike = (names) => warningsOf(Object.fromEntries([...names].map((name) => [name, [1]])));
  expect(alike('abcd').filter((warning) => warning.includes('others'))).toEqual([]);
  expect(alike('abcdefg').filter((warning) => warning.endsWith('and others.'))).toHaveLength(7);
});

describe('as a theme', () => {
  const themeOf = (program) =>
    solutionTheme('Mine', async ({ moves }) => ({ drawing: draw((t) => program(t, moves)) }));

  test('a solution gives its tokens, with their clips, gradients and letters, and nothing of its board', async () => {
    const tokens = [
      ...reef.tokens.slice(0, 3),
      { name: 'Word', draw: (t) => t.dot(60, 'gold').write('Hi', { size: 30 }) },
    ];
    const drawings = tokens.map((token) => drawToken(token));
    const theme = await themeOf(
      solution({ before: wallpaper, after: banner, token: (t, n) => t.place(drawings[n - 1]) }),
    );
    for (const [i, { drawing }] of theme.tokens.entries()) {
      expect(pixelsApart(await render(drawing), await render(drawings[i]))).toBe(0);
    }
  });

  test('one that lacks a token, or misplaces them, is refused', async () => {
    await expect(themeOf(solution({ token: (t, n) => n === 3 || plain(t, n) }))).rejects.toThrow(
      "['e', 3] draws nothing",
    );
    await expect(themeOf(solution({ shift: [50, 0] }))).rejects.toThrow('reaches too far right');
  });
});
