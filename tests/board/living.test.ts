import { checkTheme, draw, drawGame, drawToken, duration, frameAt, parseMoves, reef, toSVG } from 'turtleboard';
import { describe, expect, test, vi } from 'vitest';
import { drawGameResting } from '../../src/board/picture/draw-game.ts';
import { hitsAt } from '../../src/drawing/hit-test.ts';
import { spellingOf } from '../../src/drawing/paint.ts';
import { render } from '../pixels.ts';

const [STILL, LANDING, WINNING] = ['#ff0000', '#00ff00', '#0000ff'];
const SQUARE = { width: 100, height: 100 };
const held = (color, seconds) => (t) => t.dot(40, color).wait(seconds);
const themeOf = (acts) => ({
  title: 'Dots',
  tokens: [1, 2, 3, 4].map((number) => ({ name: `Dot ${number}`, draw: (t) => t.dot(60, STILL), ...acts })),
});
const gameOf = (moves, acts, options) => drawGame(parseMoves(moves), { theme: themeOf(acts), ...options });

/** All that a token paints at the middle of a cell of the bottom row. */
const paintAt = (game, time, column) =>
  [...hitsAt(frameAt(game, time), [100 * column - 300, -250])]
    .map(({ paint }) => spellingOf(paint))
    .filter((color) => color !== 'accent')
    .join();

/** What a cell shows in turn from when its token is there, and for how many hundredths of a second. */
function storyOf(game, column) {
  const story = [];
  for (let time = 0.001; time < duration(game) + 0.01; time += 0.01) {
    const paint = paintAt(game, time, column);
    if (paint !== story.at(-1)?.paint) story.push({ paint, from: time, lasts: 0 });
    story.at(-1).lasts++;
  }
  return story.filter(({ paint }) => paint);
}
const paintsOf = (story) => story.map(({ paint }) => paint);

test("land plays in the token's place, and the game does not wait for it", () => {
  const game = gameOf('a1 b2 c3', { land: held(LANDING, 2) });
  for (const column of [0, 1, 2]) {
    const story = storyOf(game, column);
    expect(paintsOf(story)).toEqual([STILL, LANDING, STILL]);
    expect(story[1].lasts).toBe(200);
  }
  expect(game.markers.slice(0, -1)).toEqual(gameOf('a1 b2 c3').markers.slice(0, -1));
  expect(game.markers.at(-1).time).toBe(duration(game));
});

test('a game that is taken up at a move has no land left to play from before it', () => {
  const game = drawGameResting(parseMoves('a1 b2 c3'), { theme: themeOf({ land: held(LANDING, 2) }) }, 2);
  const paintsAt = (time) => [0, 1, 2].map((column) => paintAt(game, time, column));
  const { time } = game.markers[1];
  expect(paintsAt(time - 0.2)).toEqual([STILL, LANDING, '']);
  expect(paintsAt(time + 0.01)).toEqual([STILL, STILL, '']);
  expect(paintsAt(time + 1)).toEqual([STILL, STILL, LANDING]);
});

test('the winning four play their win together, at the winning move', { tags: 'slow' }, () => {
  const game = gameOf('a1 g2 b1 c1 d1 e1 f3', { land: held(LANDING, 2), win: held(WINNING, 1.5) });
  const stories = [0, 1, 2, 3].map((column) => storyOf(game, column));
  const wins = stories.map((story) => story.find(({ paint }) => paint === WINNING));
  expect(wins).toEqual(Array(4).fill({ paint: WINNING, from: wins[0].from, lasts: 150 }));
  expect(wins[0].from).toBeGreaterThan(game.markers[3].time);
  expect(wins[0].from + 1.5).toBeLessThan(game.markers[4].time);
  expect(paintsOf(stories[3])).toEqual([STILL, LANDING, WINNING, STILL]);
  for (const column of [4, 6]) expect(paintsOf(storyOf(game, column))).not.toContain(WINNING);
  expect(toSVG(gameOf('a1 b1 c1 d1', { win: held(WINNING, 1) }, { outcome: false }), { animated: true })).not.toContain(
    '#00f',
  );
});

test('a still picture, of the end or of a step, carries none of it', () => {
  const moves = 'a1 b1 c1 d1 e2';
  const [alive, plain] = [gameOf(moves, { land: held(LANDING, 3), win: held(WINNING, 1) }), gameOf(moves)];
  const steps = (game) => game.markers.map(({ time }) => toSVG(frameAt(game, time)));
  expect(steps(alive)).toEqual(steps(plain));
});

test('an animated SVG stores each once, however often it plays', () => {
  const svg = toSVG(gameOf('a1 b1 c1 d1 e1 f1', { land: held(LANDING, 1), win: held(WINNING, 1) }), { animated: true });
  expect([/#0f0/g, /#00f/g].map((color) => svg.match(color).length)).toEqual([1, 1]);
});

test('a longer one is played in 3 seconds, with all that it holds', () => {
  const inner = draw((t) => t.wait(3).dot(40, WINNING).wait(3), SQUARE);
  const land = (t) => {
    const first = t.group(() => t.dot(40, LANDING));
    t.wait(2).animate(first, { x: 500 }, { seconds: 0 }).wait(4).place(inner, { play: true });
  };
  const story = storyOf(gameOf('a1', { land }), 0);
  expect(paintsOf(story)).toEqual([STILL, LANDING, WINNING, STILL]);
  expect([story[1].lasts, story[2].lasts, Math.round(100 * (story[2].from - story[1].from))]).toEqual([50, 75, 225]);
});

test('each runs once, as a method, and a recorded theme plays the same', () => {
  const land = vi.fn(function (t) {
    t.write(this.name).wait(1);
  });
  const theme = { ...themeOf({ land, win: held(WINNING, 1) }), backdrop: (t) => t.dot(300, 'navy') };
  const moves = parseMoves('a1 b1 c1 d1 e2');
  const svg = toSVG(drawGame(moves, { theme }), { animated: true });
  expect(land).toHaveBeenCalledTimes(4);
  const tokens = theme.tokens.map((token) => ({
    name: token.name,
    drawing: drawToken(token),
    land: draw((t) => token.land(t), SQUARE),
    win: draw(token.win, SQUARE),
  }));
  const recorded = { ...theme, tokens, backdrop: draw(theme.backdrop, { width: 700, height: 600 }) };
  expect(toSVG(drawGame(moves, { theme: JSON.parse(JSON.stringify(recorded)) }), { animated: true })).toBe(svg);
});

describe('a copy of a reef token', () => {
  const themeWith = (token) => ({ ...reef, tokens: reef.tokens.with(0, token) });
  const filmOf = (token) => toSVG(drawGame(parseMoves('a1 b1 c1 d1'), { theme: themeWith(token) }), { animated: true });
  const [turtle] = reef.tokens;
  const mine = { name: 'Mine', draw: (t) => t.dot(150, 'navy').dot(60, STILL) };

  test('plays none of the old picture once it has a draw of its own', () => {
    expect(filmOf({ ...turtle, ...mine })).toBe(filmOf(mine));
    expect(checkTheme(themeWith({ ...turtle, ...mine }))).toEqual(checkTheme(themeWith(mine)));
  });

  test('plays a land of its own', () => {
    const land = held(LANDING, 1);
    expect(filmOf({ ...turtle, ...mine, land })).toBe(filmOf({ ...mine, land }));
  });

  test('still moves if only its name is new', () => {
    const renamed = filmOf({ ...turtle, name: 'Shelly' });
    expect(renamed.length).toBeGreaterThan(filmOf({ name: 'Shelly', draw: turtle.draw }).length + 5000);
  });
});

describe('checkTheme', () => {
  const withCrab = (changes) => ({ ...reef, tokens: reef.tokens.with(3, { ...reef.tokens[3], ...changes }) });
  const broken = (t) => t.forward('far');
  const filled = (seconds) => (t) => t.dot(150, WINNING).wait(seconds);
  const swelling = (t) =>
    t.animate(
      t.group(() => t.dot(10, 'red')),
      { scale: 2 },
    );

  test.each([
    ['throws', false, 'The land of "Crab" cannot be drawn: forward()', withCrab({ land: broken })],
    ['throws', false, 'The win of "Crab" cannot be drawn', withCrab({ win: broken })],
    ['throws', false, 'The backdrop cannot be drawn', { ...reef, backdrop: broken }],
    ['incomplete', false, 'its win must be a function', withCrab({ win: 'dance' })],
    ['incomplete', false, 'backdrop must be a function', { ...reef, backdrop: 'navy' }],
    ['takes-time', true, 'animate it in land(t)', withCrab({ draw: (t) => reef.tokens[3].draw(t.wait(1)) })],
    ['too-long', true, 'a win of 5 s', withCrab({ win: filled(5) })],
    ['vanishes', true, '"Crab" vanishes while its land plays', withCrab({ land: swelling })],
    ['vanishes', true, 'win(t) { t.use(this.draw);', withCrab({ win: swelling })],
    [
      'not-filled',
      false,
      'square bare',
      withCrab({ draw: (t) => t.local({ scale: 0.5 }, reef.tokens[3].draw), land: swelling }),
    ],
    ['unused', true, 'takes no time', withCrab({ land: held(LANDING, 0) })],
    ['unused', true, 'Did you mean backdrop?', { ...reef, background: broken }],
  ])('says %s (ok: %s): %s', (code, ok, words, theme) => {
    expect(checkTheme(theme)).toMatchObject({ ok, problems: [{ code, message: expect.stringContaining(words) }] });
  });

  test.each([
    [
      'follows the advice',
      function (t) {
        swelling(t.use(this.draw));
      },
    ],
    [
      'grows from nothing',
      (t) =>
        t.animate(
          t.group(() => t.dot(2)),
          { scale: 80 },
        ),
    ],
    [
      'fades away',
      (t) =>
        t.animate(
          t.group(() => t.dot(150)),
          { opacity: 0 },
        ),
    ],
    ['bares only its corners', (t) => t.dot(110).wait(1)],
  ])('a land that %s does not vanish', (_, land) => {
    expect(checkTheme(withCrab({ land })).problems).toEqual([]);
  });
});

describe.each(reef.tokens)('$name', (token) => {
  test.each(['land', 'win'])('moves briefly in its %s, from the still token and back to it', async (act) => {
    const played = draw(token[act], SQUARE);
    const still = await render(drawToken(token));
    const frames = await Promise.all([0, 0.4, 1].map((share) => render(frameAt(played, share * duration(played)))));
    expect(frames.map(({ data }) => data.equals(still.data))).toEqual([true, false, true]);
    expect(duration(played)).toBeLessThan(act === 'land' ? 0.9 : 2);
  });
});
