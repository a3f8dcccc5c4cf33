// The games that a solution is tried on.
import { fixedGames, movesIn } from '../fixed-games.ts';
import type { Move } from '../rules.ts';

export interface Trial {
  name: string;
  moves: readonly Move[];
}

/** How a solution is run. One seed for all, so that whatever is random behind the tokens is the same in every game. */
export const jobOf = ({ moves }: Trial) => ({ seed: '0', moves, bodies: 'sprites' }) as const;

export const NO_MOVES: Trial = { name: 'the empty game', moves: fixedGames.empty };

/**
 * Shows each token's look. A slip in the order of the moves spoils at most one copy in each column, and the gaps show a
 * token that lies off its cell. It has no winner and no full column.
 */
export const FIVE_OF_EACH: Trial = {
  name: 'the five-of-each game',
  moves: movesIn('a1 a1 a1 a1 a1', 'c2 c2 c2 c2 c2', 'e3 e3 e3 e3 e3', 'g4 g4 g4 g4 g4'),
};

/** Each token wins one, since students often write the test for a win four times over. */
export const FIXED_TRIALS: readonly Trial[] = [
  { name: 'the full-column game', moves: movesIn('d1 d2 d3 d4 d1 d2 b2 f2 g2', 'a3') },
  { name: 'the early-win game', moves: movesIn('b1 f1 a3 d1 g1', 'd2 c4 b3') },
  // Token 3 wins by covering others, after one of its own was covered.
  { name: 'the win-on-top game', moves: movesIn('c3 c1 a2 e4 a3 e3 g3 c3', 'f1') },
  // Token 4 has been in four columns long before it is on top of them all at once.
  {
    name: 'the late-win game',
    moves: movesIn('a4 b4 c4 a1 d4 b2 e3 f2 g1 c3 d1 e4 f3 g2', 'a2 b3 c1 d2 f1 g4 a3 b4 c2 d3 e1 f4 a4', 'g3 c4 b1'),
  },
  {
    name: 'the tied game',
    moves: movesIn(
      'a1 b2 c3 d4 e1 f2 g3 a3 b4 c1 d2 e4 f3 g1',
      'a2 b1 c4 d3 e2 f1 g4 a4 b3 c2 d1 e3 f4 g2',
      'g1 f2 e4 d3 c1 b2 a3 g4 f1 e2 d4 c3 b1 a2',
    ),
  },
];
