import { formatExpression } from '../../../numbers/expression.ts';
import { toNumber } from '../../../numbers/fraction.ts';
import { type Play, startPlay, type TileInHand, tilesInHand } from '../../../numbers/play.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';

/** A round in hand. What is typed and what is tapped are both kept, and `entry` says which counts. */
export interface Hand {
  entry: 'type' | 'tap';
  typed: string;
  play: Play;
  /** The ids of this puzzle's earlier rounds, if it is being played again on purpose. */
  replays?: string[];
}

export function takeUp(puzzle: Puzzle, entry: Hand['entry']): Hand {
  return { entry, typed: '', play: startPlay(puzzle) };
}

/** What the player would declare now: the text, the way to the nearest tile, or before any step the `lone` one. */
export function workingOf({ entry, typed, play }: Hand, lone?: TileInHand): string {
  if (entry === 'type') return typed;
  if (play.steps.length === 0) return lone ? formatExpression(lone.expression) : '';
  const distance = ({ value }: TileInHand) => Math.abs(toNumber(value) - play.puzzle.target);
  const [nearest] = tilesInHand(play).sort((a, b) => distance(a) - distance(b) || b.id - a.id);
  return formatExpression(nearest.expression);
}
