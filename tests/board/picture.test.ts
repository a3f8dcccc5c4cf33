import fc from 'fast-check';
import {
  drawGame,
  drawToken,
  duration,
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

test('at each marker the board holds the moves so far, stacked', () => {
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

test('the outcome shows only when a game with moves is over', () => {
  const line = 'Crab: on top in four columns at move 14';
  const won = drawGame(fixedGames.win);
  expect(wordsOf(won)).toContain(line);
  expect(won.description).toContain(line);
  for (const open of [frameAt(won, duration(won) - 1), drawGame(fixedGames.win, { outcome: false }), drawGame([])]) {
    expect(wordsOf(open).join()).not.toMatch(/on top/);
  }
  expect(drawGame(fixedGames.win, { stopAtWin: true }).markers).toHaveLength(14);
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
