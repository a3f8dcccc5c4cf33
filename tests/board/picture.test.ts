import fc from 'fast-check';
import {
  cellAt,
  drawGame,
  drawTheme,
  drawToken,
  fixedGames,
  frameAt,
  parseMoves,
  randomGame,
  reef,
  resolveGame,
  toSVG,
} from 'turtleboard';
import { expect, test, vi } from 'vitest';
import { hitsAt } from '../../src/drawing/hit-test.ts';
import { spellingOf } from '../../src/drawing/paint.ts';
import { render } from '../pixels.ts';

const COLORS = ['#ff0000', '#00ff00', '#0000ff', '#ff00ff'];
const flat = {
  title: 'Flat',
  tokens: COLORS.map((color, i) => ({ name: `Flat ${i + 1}`, draw: (t) => t.dot(500, color) })),
};
const colorAt = (drawing, x, y) => [...hitsAt(drawing, [x, y])].map(({ paint }) => spellingOf(paint))[0];
const wordsOf = (drawing) => [...toSVG(drawing).matchAll(/aria-label="([^"]*)"/g)].map(([, words]) => words);

function columnsOf(drawing) {
  const tokenAt = (column, row) => COLORS.indexOf(colorAt(drawing, column * 100 - 300, row * 100 - 250)) + 1;
  return [0, 1, 2, 3, 4, 5, 6].map((column) => [0, 1, 2, 3, 4, 5].map((row) => tokenAt(column, row)).filter(Boolean));
}

test('at each marker the board holds the moves so far, stacked', { tags: 'slow' }, () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const moves = randomGame(seed);
      const drawing = drawGame(moves, { theme: flat });
      expect([drawing.width, drawing.height, drawing.markers.length]).toEqual([1250, 700, moves.length]);
      for (const [i, { time }] of drawing.markers.entries()) {
        expect(columnsOf(frameAt(drawing, time))).toEqual(resolveGame(moves.slice(0, i + 1)).columns);
      }
    }),
    { seed: 5, numRuns: 12 },
  );
});

test('the dot at (0, 0) shows until a token covers it', () => {
  const dots = ['', 'd1 d2', 'd1 d2 d3'].map((moves) => colorAt(drawGame(parseMoves(moves), { theme: flat }), 2, 3));
  expect(dots).toEqual(['ink', 'ink', 'accent']);
});

test('the legend has 1 and 2 on the left, 3 and 4 on the right', () => {
  const drawing = drawGame([], { theme: flat });
  expect(
    [
      [-500, 120],
      [-500, -130],
      [500, 120],
      [500, -130],
    ].map((at) => colorAt(drawing, ...at)),
  ).toEqual(COLORS);
});

test('a win is shown from its move on, and a tie only at the end', () => {
  const saidAt = (drawing, step) => wordsOf(frameAt(drawing, drawing.markers[step - 1].time)).join('|');
  const won = drawGame(fixedGames.win);
  expect(saidAt(won, 13)).not.toMatch(/wins|on top/);
  expect(saidAt(won, 14)).toContain('Crab wins at move 14|on top in four columns');
  for (const step of [15, 18]) {
    expect(saidAt(won, step)).toContain('Crab wins at move 14|tokens above the dashed line came later');
    expect(saidAt(won, step)).not.toContain('on top');
  }
  const tie = drawGame(fixedGames.tie);
  expect([15, 16].map((step) => saidAt(tie, step).includes('A tie'))).toEqual([false, true]);
  for (const open of [drawGame(fixedGames.win, { outcome: false }), drawGame([])]) {
    expect(wordsOf(open).join() + open.description).not.toMatch(/wins|tie/);
  }
  expect(drawGame(fixedGames.win, { stopAtWin: true }).markers).toHaveLength(14);
});

test('a step is the picture of the moves so far, in its words too', async () => {
  const moves = randomGame(42);
  const whole = drawGame(moves);
  for (const step of [0, 7, 8, 9, 20]) {
    const frame = frameAt(whole, whole.markers[step - 1]?.time ?? 0);
    const soFar = drawGame(moves.slice(0, step), { outcome: step >= 8 });
    expect(frame.description).toBe(soFar.description);
    expect((await render(frame)).data.equals((await render(soFar)).data)).toBe(true);
  }
  expect(toSVG(frameAt(whole, whole.markers[6].time + 0.1))).not.toMatch(/wins|move 35/);
  expect(whole.description).toContain('Sea Turtle wins: first on top in four columns at move 8. 27 more moves');
});

test('the names in a legend are all one size', () => {
  const names = ['Ox', 'The Great Spotted Woodpecker of Old Siam', 'Hippopotomonstrosesquipedalian', 'Little Owl'];
  const theme = { ...flat, tokens: flat.tokens.map((token, i) => ({ ...token, name: names[i] })) };
  for (const { nodes } of [drawGame([], { theme }), drawTheme(theme)]) {
    const written = nodes.filter(({ text }) => text?.length > 1 && names.some((name) => name.includes(text)));
    expect(written.map(({ text }) => text).join(' ')).toBe(names.join(' '));
    expect(new Set(written.map(({ matrix }) => matrix[0])).size).toBe(1);
  }
});

test('with no legend there is only the board, its labels, its caption and the outcome', () => {
  const alone = drawGame(fixedGames.win, { theme: flat, legend: false, caption: 'Friday' });
  expect([alone.width, alone.height]).toEqual([790, 790]);
  expect(columnsOf(alone)).toEqual(resolveGame(fixedGames.win).columns);
  expect(wordsOf(alone).join(' ')).toBe(
    'a b c d e f g 1 2 3 4 5 6 Friday Flat 4 wins at move 14 tokens above the dashed line came later',
  );
});

test('a backdrop lies behind the tokens, and ends at the edge of the board', () => {
  const drawing = drawGame([['a', 1]], { theme: { ...flat, backdrop: (t) => t.dot(5000, '#123456') }, outcome: false });
  const points = [
    [-300, -250],
    [-200, -250],
    [345, 295],
    [360, 250],
    [40, 320],
  ];
  expect(points.map((at) => colorAt(drawing, ...at))).toEqual([COLORS[0], '#123456', '#123456', undefined, undefined]);
});

test('each token is drawn once, and a recorded theme gives the same picture', () => {
  const theme = { ...flat, tokens: flat.tokens.map(({ name, draw }) => ({ name, draw: vi.fn(draw) })) };
  const svg = toSVG(drawGame(fixedGames.fullBoard, { theme }));
  expect(theme.tokens.map(({ draw }) => draw.mock.calls.length)).toEqual([1, 1, 1, 1]);
  const recorded = { ...flat, tokens: flat.tokens.map((token) => ({ name: token.name, drawing: drawToken(token) })) };
  expect(toSVG(drawGame(fixedGames.fullBoard, { theme: JSON.parse(JSON.stringify(recorded)) }))).toBe(svg);
});

test.each([
  [{ ...flat, title: ' ' }, 'no title'],
  [{ ...flat, tokens: flat.tokens.slice(1) }, 'this one has 3'],
  [{ ...flat, tokens: flat.tokens.with(1, { name: 'Owl' }) }, 'Token 2, "Owl", has no draw function'],
  ['reef', 'A theme is an object'],
])('a theme that is not whole is refused: %#', (theme, words) => expect(() => drawGame([], { theme })).toThrow(words));

test.each(reef.tokens)('$name fills its square', async (token) => {
  const { data } = await render(drawToken(token));
  expect(new Set(data.filter((_, i) => i % 4 === 3))).toEqual(new Set([255]));
});

test.each([true, false])('cellAt names the cell that is painted at a point, with legend: %s', (legend) => {
  const { columns } = resolveGame(fixedGames.fullBoard);
  const drawing = drawGame(fixedGames.fullBoard, { theme: flat, legend, outcome: false });
  for (let x = -340; x < 350; x += 25) {
    for (let y = -290; y < 300; y += 25) {
      const { column, row } = cellAt([x, y]);
      expect(colorAt(drawing, x, y)).toBe(COLORS[columns['abcdefg'.indexOf(column)][row - 1] - 1]);
    }
  }
});

test('cellAt finds no cell off the board, and refuses what is no point', () => {
  expect(cellAt([-350, -300])).toEqual({ column: 'a', row: 1 });
  expect(cellAt([349.9, 299.9])).toEqual({ column: 'g', row: 6 });
  for (const side of [-1, 1]) expect(cellAt([351 * side, 0]) ?? cellAt([0, 301 * side])).toBeUndefined();
  expect(() => cellAt(10, 20)).toThrow('cellAt() needs its point as [x, y]');
  expect(() => cellAt([0, Number.NaN])).toThrow('NaN');
});
