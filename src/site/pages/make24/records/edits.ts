import { type Game, games, type Mode, otherMode } from '../../../collections/make24.ts';
import { store } from '../../../storage/store.ts';
import type { Transaction } from '../../../storage/transaction.ts';
import { logIn } from './histories.ts';

export type Undo = () => Promise<void>;

export async function deleteGames(ids: readonly string[]): Promise<Undo> {
  const deleted = await store.transact(async (records) => {
    const found = await records.getEach(games, ids);
    for (const { id } of found) records.remove(games, id);
    await logEach(records, found, 'deleted');
    return found;
  });
  return () =>
    store.transact(async (records) => {
      const present = new Set((await records.getEach(games, ids)).map(({ id }) => id));
      const missing = deleted.filter(({ id }) => !present.has(id));
      for (const game of missing) records.putChecked(games, game);
      await logEach(records, missing, 'restored');
    });
}

export async function moveGames(ids: readonly string[], mode: Mode): Promise<Undo> {
  const moved = await move(ids, mode, 'moved');
  return async () => {
    await move(moved, otherMode(mode), 'moved back');
  };
}

/** Gives the ids of those that were not there already. */
function move(ids: readonly string[], mode: Mode, verb: string): Promise<string[]> {
  return store.transact(async (records) => {
    const found = (await records.getEach(games, ids)).filter((game) => game.mode !== mode);
    for (const game of found) records.putChecked(games, { ...game, mode });
    await logEach(records, found, `${verb} to ${mode}`);
    return found.map(({ id }) => id);
  });
}

/** One line in each history that the games belong to. */
async function logEach(records: Transaction, changed: readonly Game[], what: string): Promise<void> {
  for (const history of new Set(changed.map((game) => game.history))) {
    const own = changed.filter((game) => game.history === history);
    const one = `Game ${what}: ${own[0].play.puzzle.tiles.join(' ')}`;
    await logIn(records, history, own.length === 1 ? one : `${own.length.toLocaleString('en')} games ${what}`);
  }
}
