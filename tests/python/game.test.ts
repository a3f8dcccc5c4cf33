/** @module-tag slow */
import { expect, test } from 'vitest';
import { turtle } from './python.ts';

const moves = [['c', 2]];
const OURS = "[['c', 2]]\n";
const DEFINED = 'def play_game(game): print(game)';

test.each([
  `${DEFINED}\nplay_game([['a', 1]])`,
  `${DEFINED}\ndef main(): play_game(game=[])\nif __name__ == '__main__': main()`,
  `${DEFINED}\n# play_game([])\ndone(); exit()`,
  `${DEFINED}\nontimer(lambda: play_game([]), 500); done()`,
  'def play_game(game=[1]): (lambda: print(game))()\nplay_game()',
  'def play_game(title, game): print(game)\nplay_game("Mine", [])',
  'def play_game(game):\n  if game: print(game); play_game(game[1:])\nplay_game([1, 2])',
  'class Game:\n  def play_game(self, game): print(game)\nGame().play_game([])',
  'def draw(game): print(game)\nplay_game = draw\nplay_game([])',
  `def logged(f): return lambda *all: f(*all)\n@logged\n${DEFINED}\nplay_game([])`,
  'from rules import play_game\nplay_game([])',
])('play_game is given our moves, once: %j', async (source) => {
  const run = await turtle(`dot()\n${source}`, { moves, files: { 'rules.py': DEFINED } });
  expect([run.output, run.fault, run.warnings, run.progress]).toEqual([OURS, undefined, [], { hasPlayed: true }]);
});

test('a second game would be drawn over the first, so the run ends there', async () => {
  const { output, warnings } = await turtle(`dot()\n${DEFINED}\nwhile True: play_game([])`, { moves });
  expect([output, warnings]).toEqual([OURS, [expect.stringContaining('more than once')]]);
});

test('a program with no play_game is told so', async () => {
  const { fault, progress } = await turtle('def play(game): pass\nplay([])', { moves });
  expect([fault.message, progress]).toEqual([expect.stringContaining('no play_game(moves)'), {}]);
});

test.each([
  ['none', ['dot']],
  ['sprites', ['dot', 'group']],
])('with bodies %s, the picture is still and has %j', async (bodies, kinds) => {
  const { drawing } = await turtle("fd(50); clear(); dot(9); Turtle('circle').ht(); Turtle('square')", { bodies });
  expect([drawing.nodes.map(({ kind }) => kind), drawing.duration]).toEqual([kinds, 0]);
});
