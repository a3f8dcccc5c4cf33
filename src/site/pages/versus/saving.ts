import type { Puzzle } from '../../../numbers/puzzle.ts';
import { type PlayedRound, rounds, versusSettings } from '../../collections/versus.ts';
import { freshId, type Records } from '../../storage/collection.ts';
import { readNote, removeNote, writeNote } from '../../storage/notes.ts';
import { store } from '../../storage/store.ts';
import { newestFirst } from './match.ts';
import { EMPTY_TABLE, isOn, parseTable, type Table, withDeal, withLinkedPuzzle, withoutDeleted } from './table.ts';

/** In `sessionStorage`, which is each tab's own. */
const TABLE_KEY = 'turtleboard:versus';
/** In `localStorage`, which outlasts the tab: a line for each table with a working begun, the latest first. */
const UNFINISHED_KEY = 'turtleboard:versus:unfinished';
const MOST_UNFINISHED = 20;
/** Where version 1.1 and earlier listed the matches that New match had ended. */
const ENDED_KEY = 'turtleboard:versus:ended';

/** Where storage is refused, this still keeps the table during a visit to another page. */
let lastTable = EMPTY_TABLE;

/** This tab's table, or in a new tab the latest unfinished one. A link's puzzle comes with what was entered for it. */
export function loadTable(puzzle: Puzzle | undefined, history: readonly PlayedRound[]): Table {
  const own = lastTable === EMPTY_TABLE ? parseTable(readNote(TABLE_KEY, 'sessionStorage')) : lastTable;
  const begun = unfinished().find((table) => !puzzle || isOn(table, puzzle));
  const table = own === EMPTY_TABLE ? (begun ?? own) : withoutDeleted(own, history);
  if (!puzzle) return table;
  return begun && !isOn(table, puzzle)
    ? { ...withDeal(table, puzzle), hand: begun.hand }
    : withLinkedPuzzle(table, puzzle);
}

export function saveTable(table: Table): void {
  lastTable = table;
  writeNote(TABLE_KEY, JSON.stringify(table), 'sessionStorage');
}

/** Notes the working on this table for a later tab. With none, the puzzle's note is dropped. */
export function saveUnfinished(puzzle: Puzzle, table?: Table): void {
  const others = unfinished().filter((other) => !isOn(other, puzzle));
  const isBegun = table?.hand && (table.hand.typed.trim() || table.hand.play.steps.length > 0);
  const lines = (isBegun ? [table, ...others] : others).slice(0, MOST_UNFINISHED).map((each) => JSON.stringify(each));
  writeNote(UNFINISHED_KEY, lines.join('\n'));
}

function unfinished(): Table[] {
  const lines = readNote(UNFINISHED_KEY).split('\n');
  return lines.map(parseTable).filter(({ hand }) => hand);
}

export function saveMatch(records: Records, match: string, changedAt: number): void {
  records.put(versusSettings, { id: 'match', value: match, changedAt });
}

/** Turns the list of ended matches, if there is one, into the record of the current match. */
export async function migrateEndedMatches(): Promise<void> {
  const ended = readNote(ENDED_KEY);
  if (!ended) return;
  await store.transact(async (records) => {
    if (await records.get(versusSettings, 'match')) return;
    const open = newestFirst(await records.all(rounds)).find(({ match }) => !ended.includes(JSON.stringify(match)));
    saveMatch(records, open?.match ?? freshId(), open?.playedAt ?? Date.now());
  });
  if (!store.trouble) removeNote(ENDED_KEY);
}
