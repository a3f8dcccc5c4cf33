import type { Column, Move, TokenType } from './rules.ts';

export function movesIn(...lines: string[]): readonly Move[] {
  const words = lines.flatMap((line) => line.split(' '));
  return Object.freeze(words.map((word) => Object.freeze([word[0] as Column, Number(word[1]) as TokenType] as const)));
}

/**
 * Games for trying out tokens.
 *
 * @example
 * toSVG(drawGame(fixedGames.oneOfEach, { theme: reef }));
 */
export const fixedGames = Object.freeze({
  /** No moves. */
  empty: movesIn(),
  /** Each token once, with room around it. */
  oneOfEach: movesIn('a1 c2 e3 g4'),
  /** Six tokens in the middle column. */
  fullColumn: movesIn('d1 d2 d3 d4 d1 d2'),
  /** All 42 cells, with no token beside or above its own kind. */
  fullBoard: movesIn(
    'a1 b2 c3 d4 e1 f2 g3',
    'a3 b4 c1 d2 e3 f4 g1',
    'a2 b1 c4 d3 e2 f1 g4',
    'a4 b3 c2 d1 e4 f3 g2',
    'a1 b2 c3 d4 e1 f2 g3',
    'a3 b4 c1 d2 e3 f4 g1',
  ),
  /** Token 4 wins at move 14, and later moves bury two of its four cells. */
  win: movesIn('d1 c2 e3 d2 b4 f1 c3 d4 e1 a2 f3 e4 c1 g4', 'd3 b1 f2 a3'),
  /** No token is ever on top in four columns. */
  tie: movesIn('d1 c2 e3 d4 b1 f2 c3 e4 a2 g3 d2 b4 f1 c1 e2 d3'),
});
