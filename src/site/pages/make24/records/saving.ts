import { startPlay } from '../../../../numbers/play.ts';
import type { Level } from '../../../../numbers/rate-hand.ts';
import {
  type Attempt,
  ensureHistory,
  type Game,
  games,
  type Mode,
  type PausedGame,
  pausedGames,
  timeOf,
} from '../../../collections/make24.ts';
import { freshId } from '../../../storage/collection.ts';
import { Journal, tab } from '../../../storage/journal.ts';
import { readNote, removeNote, writeNote } from '../../../storage/notes.ts';
import { parseRecord } from '../../../storage/record.ts';
import { store } from '../../../storage/store.ts';
import type { Transaction } from '../../../storage/transaction.ts';
import { logIn } from './histories.ts';
import { formatTime } from './times.ts';

const journal = new Journal({ prefix: 'turtleboard:make24:', parse, timeOf: ({ game }) => timeOf(game), write });
journal.recover();

/** A game on its way to the database. */
interface Save {
  game: Game | PausedGame;
}

/** A tick of the clock that comes after the end must not bring a game back. */
const finished = new Set<string>();

interface Start {
  history: string;
  mode: Mode;
  tiles: readonly number[];
  level?: Level;
  own?: boolean;
  retryOf?: string;
}

export function newAttempt({ history, mode, tiles, level, own = false, retryOf }: Start): Attempt {
  const play = startPlay({ tiles: [...tiles], target: 24, rules: 'make24' });
  const fresh = { id: freshId(), history, mode, play, milliseconds: 0, helped: false, own };
  return { ...fresh, ...(level && { level }), ...(retryOf && { retryOf }) };
}

/** Saves the game in hand as paused. */
export async function keep(attempt: Attempt): Promise<void> {
  if (finished.has(attempt.id)) return;
  const game = parseRecord(pausedGames, { ...attempt, pausedAt: Date.now(), keptBy: tab }, 'This game');
  await journal.save(game.id, { game });
}

/** Moves a solved game into the history, once. */
export function finish(attempt: Attempt): Game {
  const game = parseRecord(games, { ...attempt, finishedAt: Date.now() }, 'This game');
  if (!finished.has(game.id)) journal.save(game.id, { game });
  finished.add(game.id);
  saveTyped(game.id, '');
  return game;
}

/** Forgets an unfinished game. */
export function discard(id: string): Promise<void> {
  journal.forget(id);
  saveTyped(id, '');
  return store.remove(pausedGames, id);
}

function parse(note: unknown): Save {
  const { game } = note as Save;
  return { game: 'finishedAt' in game ? games.schema.parse(game) : pausedGames.schema.parse(game) };
}

/** However many tabs hold a game, it is one game: it ends once, and no save takes back time or help. */
async function write(records: Transaction, { game }: Save): Promise<void> {
  const [done, held = game] = await Promise.all([records.get(games, game.id), records.get(pausedGames, game.id)]);
  if (done) return records.remove(pausedGames, game.id);
  const used = { milliseconds: Math.max(game.milliseconds, held.milliseconds), helped: game.helped || held.helped };
  if ('finishedAt' in game) {
    records.remove(pausedGames, game.id);
    records.put(games, { ...game, ...used });
    const numbers = game.play.puzzle.tiles.join(' ');
    await logIn(records, game.history, `Game added: ${numbers} in ${formatTime(used.milliseconds)}, ${game.mode}`);
  } else if (game.milliseconds >= held.milliseconds || game.pausedAt >= timeOf(held)) {
    await ensureHistory(records, game.history);
    records.put(pausedGames, { ...game, ...used });
  }
}

// Half an expression is no part of a game's record. It is noted beside it, under the game's id.
const PREFIX = 'turtleboard:make24-typed:';

export function loadTyped(game: string): string {
  return readNote(PREFIX + game);
}

/** A blank text drops the note. */
export function saveTyped(game: string, text: string): void {
  if (text.trim()) writeNote(PREFIX + game, text);
  else removeNote(PREFIX + game);
}
