import * as z from 'zod/mini';
import { checkPlay } from '../../../numbers/play.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import type { Large } from '../../puzzle/dealer.tsx';
import { idSchema } from '../../storage/collection.ts';
import { type Hand, takeUp } from './hand.ts';
import { isSamePuzzle } from './match.ts';
import { type PlayedRound, rounds } from './rounds-collection.ts';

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

export function dealt(table: Table, puzzle: Puzzle, replays?: string[]): Table {
  return { ...table, hand: { ...takeUp(puzzle, table.entry), replays }, result: undefined };
}

export function isOn(table: Table, puzzle: Puzzle): boolean {
  const held = puzzleOn(table);
  return held !== undefined && isSamePuzzle(held, puzzle);
}

/** A reload brings the link of the puzzle that is already here, and must not deal it again. */
export function linked(table: Table, puzzle: Puzzle): Table {
  return isOn(table, puzzle) ? table : dealt(table, puzzle);
}

/** A result is on the table only while its round is in the history. */
export function withoutDeleted(table: Table, history: readonly PlayedRound[]): Table {
  return !table.result || history.some(({ id }) => id === table.result?.id) ? table : { ...table, result: undefined };
}

export function finished(table: Table, result: PlayedRound): Table {
  return { ...table, hand: undefined, result };
}
