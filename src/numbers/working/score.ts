import { type Expression, exactValue, formatExpression } from '../expression.ts';
import { distanceFrom, toNumber } from '../fraction.ts';
import { checkPuzzle, type Puzzle } from '../puzzle.ts';
import { checkWorking } from './check-working.ts';

/** A working, typed or tapped in. Nothing, or a blank, is a pass. */
type Answer = string | Expression | null | undefined;

/** How one answer did, as plain JSON. */
export type Score = { readonly points: number } & (
  | { readonly kind: 'legal'; readonly value: number; readonly distance: number; readonly expression: Expression }
  | { readonly kind: 'illegal'; readonly message: string }
  | { readonly kind: 'missing' }
);

interface Round {
  readonly scores: readonly [Score, Score];
  /** 'both' if they are equally near, and 'neither' if nobody is near enough to score. */
  readonly winner: 'first' | 'second' | 'both' | 'neither';
}

/** What an answer earns unopposed: 10 for the target and, under Countdown, 7 within 5 and 5 within 10. */
export function scoreAnswer(puzzle: Puzzle, answer: Answer): Score {
  const { nearCounts } = checkPuzzle(puzzle);
  const working = typeof answer === 'object' && answer !== null ? formatExpression(answer) : (answer ?? '');
  if (working.trim() === '') return { kind: 'missing', points: 0 };
  const verdict = checkWorking(puzzle, working);
  if (!verdict.valid) return { kind: 'illegal', message: verdict.message, points: 0 };
  const { value, exact, expression } = verdict;
  const distance = toNumber(distanceFrom(puzzle.target, exactValue(expression)));
  const points = exact ? 10 : !nearCounts || distance > 10 ? 0 : distance > 5 ? 5 : 7;
  return { kind: 'legal', value, distance, expression, points };
}

/** Only the nearer player scores, and both do if they are equally near. */
export function scoreRound(puzzle: Puzzle, first: Answer, second: Answer): Round {
  const alone = [scoreAnswer(puzzle, first), scoreAnswer(puzzle, second)];
  const distances = alone.map((score) => (score.kind === 'legal' ? score.distance : Infinity));
  const [a, b] = alone.map((score, i) => (distances[i] > distances[1 - i] ? { ...score, points: 0 } : score));
  const winner = a.points > b.points ? 'first' : b.points > a.points ? 'second' : a.points > 0 ? 'both' : 'neither';
  return { scores: [a, b], winner };
}
