import { randomDeal } from '../../../../numbers/deal.ts';
import { stepsOf } from '../../../../numbers/expression.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import type { Level } from '../../../../numbers/rate-hand.ts';
import { solve } from '../../../../numbers/solve.ts';
import type { Seed } from '../../../../random.ts';

/** A seed's hand never changes, so one that is hard only in name is passed over for the next seed's. */
export function nextHand(level: Level, nextSeed: () => Seed): readonly number[] {
  for (;;) {
    const puzzle = randomDeal(nextSeed(), { rules: 'make24', difficulty: level });
    if (level !== 'hard' || !dividesOnlyTwins(puzzle)) return puzzle.tiles;
  }
}

/** As `5 × 5 − 5 ÷ 5` does. One solution tells, since a hard hand has no other unless it needs a fraction. */
export function dividesOnlyTwins(hardHand: Puzzle): boolean {
  const solution = solve(hardHand);
  const divisions = solution ? stepsOf(solution.expression).filter(({ op }) => op === '/') : [];
  return divisions.every(({ value }) => value.numerator === value.denominator);
}
