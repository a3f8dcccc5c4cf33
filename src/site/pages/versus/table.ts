import * as z from 'zod/mini';
import { formatExpression } from '../../../numbers/expression.ts';
import { toNumber } from '../../../numbers/fraction.ts';
import { checkPlay, type Play, startPlay, type TileInHand, tilesInHand } from '../../../numbers/play.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { type PlayedRound, rounds } from '../../collections/versus.ts';
import type { Large } from '../../puzzle/dealer.tsx';
import { idSchema } from '../../storage/collection.ts';
import { isSamePuzzle, newestFirst } from './match.ts';

/** A round in hand. What is typed and what is tapped are both kept, and `entry` says which counts. */
export interface Hand {
  entry: 'type' | 'tap';
  typed: string;
  play: Play;
  /** The ids of this puzzle's earlier rounds, if it is being played again on purpose. */
  replays?: string[];
}

export function newHand(puzzle: Puzzle, entry: Hand['entry']): Hand {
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

/** Where one tab stands. It has a hand, a result, or before the first deal neither. */
export interface Table {
  large: Large;
  entry: Hand['entry'];
  hand?: Hand;
  result?: PlayedRound;
}

export const EMPTY_TABLE: Table = { large: '1', entry: 'type' };

const entry = z.enum(['type', 'tap']);
const schema = z.object({
  large: z.enum(['0', '1', '2', '3', '4', 'any']),
  entry,
  hand: z.optional(
    z.object({ entry, typed: z.string(), play: z.custom<Hand['play']>(), replays: z.optional(z.array(idSchema)) }),
  ),
  result: z.optional(rounds.schema),
});

/** The table that `JSON.stringify` wrote, or an empty one if the text is anything else. */
export function parseTable(text: string): Table {
  try {
    const table = z.parse(schema, JSON.parse(text));
    if (table.hand) checkPlay(table.hand.play);
    return table;
  } catch {
    return EMPTY_TABLE;
  }
}

export function puzzleOn({ hand, result }: Table): Puzzle | undefined {
  return hand?.play.puzzle ?? result;
}

export function withDeal(table: Table, puzzle: Puzzle, replays?: string[]): Table {
  return { ...table, hand: { ...newHand(puzzle, table.entry), replays }, result: undefined };
}

export function isOn(table: Table, puzzle: Puzzle): boolean {
  const held = puzzleOn(table);
  return held !== undefined && isSamePuzzle(held, puzzle);
}

/** A reload brings the link of the puzzle that is already here, and must not deal it again. */
export function withLinkedPuzzle(table: Table, puzzle: Puzzle): Table {
  return isOn(table, puzzle) ? table : withDeal(table, puzzle);
}

/** A result is on the table only while its round is in the history. */
export function withoutDeleted(table: Table, history: readonly PlayedRound[]): Table {
  return !table.result || history.some(({ id }) => id === table.result?.id) ? table : { ...table, result: undefined };
}

export function withResult(table: Table, result: PlayedRound): Table {
  return { ...table, hand: undefined, result };
}

/** The round that this hand has already become, in this tab or another. */
export function declaredAs(rounds: readonly PlayedRound[], { play, replays }: Hand): PlayedRound | undefined {
  return newestFirst(rounds.filter((round) => isSamePuzzle(round, play.puzzle) && !replays?.includes(round.id)))[0];
}
