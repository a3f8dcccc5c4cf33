import { startPlay } from '../../../../numbers/play.ts';
import type { Level } from '../../../../numbers/rate-hand.ts';
import { freshId } from '../../../storage/collection.ts';
import { fingerprint } from '../../../storage/fingerprint.ts';
import { Journal, tab } from '../../../storage/journal.ts';
import { parseRecord } from '../../../storage/record.ts';
import { store } from '../../../storage/store.ts';
import type { Transaction } from '../../../storage/transaction.ts';
import {
  type Attempt,
  carriesOn,
  type Game,
  games,
  type Mode,
  type PausedGame,
  pausedGames,
  timeOf,
} from './collections.ts';
import { ensureHistory } from './current-history.ts';
import { logIn } from './log.ts';
import { formatTime } from './times.ts';
import { noteTyped } from './typed-notes.ts';

/** A game on its way to the database. */
interface Save {
  tab: string;
  game: Game | PausedGame;
  /** The `pausedAt` of the record that it was resumed from. */
  resumed?: number;
}

const journal = new Journal({ prefix: 'turtleboard:make24:', parse, timeOf: ({ game }) => timeOf(game), write });
journal.recover();

/** A tick of the clock that comes after the end must not bring a game back. */
const finished = new Map<string, Promise<Game>>();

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

/** Saves the game in hand as paused. If another tab played on from it, it becomes a game of its own, with a new id. */
export async function keep(attempt: Attempt): Promise<Attempt> {
  if (finished.has(attempt.id)) return attempt;
  return save(attempt, parseRecord(pausedGames, { ...attempt, pausedAt: Date.now(), keptBy: tab }, 'This game'));
}

/** Moves a solved game into the history, once. */
export async function finish(attempt: Attempt): Promise<Game> {
  const game = parseRecord(games, { ...attempt, finishedAt: Date.now() }, 'This game');
  const saving = finished.get(game.id) ?? save(attempt, game);
  finished.set(game.id, saving);
  noteTyped(game.id, '');
  return saving;
}

/** Forgets an unfinished game. */
export function discard(id: string): Promise<void> {
  journal.forget(id);
  noteTyped(id, '');
  return store.remove(pausedGames, id);
}

async function save<Item extends Game | PausedGame>(attempt: Attempt, game: Item): Promise<Item> {
  const id = await journal.save(game.id, { tab, game, resumed: (attempt as Partial<PausedGame>).pausedAt });
  return { ...game, id };
}

function parse(note: unknown): Save {
  const { tab, game, resumed } = note as Save;
  const checked = 'finishedAt' in game ? games.schema.parse(game) : pausedGames.schema.parse(game);
  return { tab: String(tab), game: checked, resumed };
}

/** Gives the id that the game is kept under. */
async function write(records: Transaction, save: Save): Promise<string> {
  const { game } = save;
  const [done, held] = await Promise.all([records.get(games, game.id), records.get(pausedGames, game.id)]);
  if (done && carriesOn(done, game) && (!('finishedAt' in game) || game.finishedAt === done.finishedAt)) return game.id;
  const isFree = !held || held.keptBy === save.tab || held.pausedAt === save.resumed || carriesOn(game, held);
  if (done || !isFree) {
    // Saves that were already on their way work out the same id, and so land in the same game.
    return write(records, { ...save, game: { ...game, id: `${save.tab}-${fingerprint(game.id)}` } });
  }
  if ('finishedAt' in game) {
    records.remove(pausedGames, game.id);
    records.put(games, game);
    const numbers = game.play.puzzle.tiles.join(' ');
    await logIn(records, game.history, `Game added: ${numbers} in ${formatTime(game.milliseconds)}, ${game.mode}`);
  } else {
    await ensureHistory(records, game.history);
    records.put(pausedGames, game);
  }
  return game.id;
}
