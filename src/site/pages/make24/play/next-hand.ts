import { randomDeal } from '../../../../numbers/deal.ts';
import { stepsOf } from '../../../../numbers/expression.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import type { Level } from '../../../../numbers/rate-hand.ts';
import { solve } from '../../../../numbers/solve.ts';
import { freshSeed, type Seed } from '../../../../random.ts';
import type { Mode } from '../../../collections/make24.ts';
import { readNote, writeNote } from '../../../storage/notes.ts';
import { choiceIn } from '../../../ui/link-reader.ts';
import { handKey } from '../records/times.ts';
import { LEVEL_NAMES, MODE_NAMES } from '../records/wording.ts';

const KEY = 'turtleboard:make24-dealt';
/** Hard, which has the fewest hands, has 87. */
const RECENT_HANDS = 50;

/** What this browser was last dealt. It is kept apart from the history, whose games can be moved and deleted. */
export function lastDealt(): { mode?: Mode; level?: Level; hands: string[] } {
  const note = new URLSearchParams(readNote(KEY));
  return {
    mode: choiceIn(note, 'mode', MODE_NAMES),
    level: choiceIn(note, 'level', LEVEL_NAMES),
    hands: note.getAll('hand'),
  };
}

/** A hand that is none of the recent ones. */
export function dealHand(mode: Mode, level: Level): readonly number[] {
  const { hands } = lastDealt();
  const tiles = nextHand(level, freshSeed, hands.slice(0, RECENT_HANDS));
  const note = new URLSearchParams({ mode, level });
  for (const hand of [handKey(tiles), ...hands].slice(0, RECENT_HANDS)) note.append('hand', hand);
  writeNote(KEY, String(note));
  return tiles;
}

/** A seed's hand never changes, so one that is recent, or hard only in name, is passed over for the next seed's. */
export function nextHand(level: Level, nextSeed: () => Seed, recent: readonly string[] = []): readonly number[] {
  for (;;) {
    const puzzle = randomDeal(nextSeed(), { rules: 'make24', difficulty: level });
    if (recent.includes(handKey(puzzle.tiles))) continue;
    if (level !== 'hard' || !dividesOnlyTwins(puzzle)) return puzzle.tiles;
  }
}

/** As `5 × 5 − 5 ÷ 5` does. One solution tells, since a hard hand has no other unless it needs a fraction. */
export function dividesOnlyTwins(hardHand: Puzzle): boolean {
  const solution = solve(hardHand);
  const divisions = solution ? stepsOf(solution.expression).filter(({ op }) => op === '/') : [];
  return divisions.every(({ value }) => value.numerator === value.denominator);
}
