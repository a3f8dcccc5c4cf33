import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Collection, Stored } from '../../../storage/collection.ts';
import { store } from '../../../storage/store.ts';
import {
  choices,
  type Game,
  games,
  type History,
  histories,
  type Limits,
  type LogEntry,
  logEntries,
  type PausedGame,
  pausedGames,
} from './collections.ts';
import { currentOf, FIRST_HISTORY } from './current-history.ts';

const DEFAULT_LIMITS: Limits = { quick: 15, steady: 60 };

/** A hook whose users share one reading, which outlives them: a long history is read once, not for each view. */
function sharedRecords<Item extends Stored>(collection: Collection<Item>): () => Item[] | undefined {
  const listeners = new Set<(records: Item[]) => void>();
  let latest: Item[] | undefined;
  let isWatching = false;
  function publish(found: Item[]) {
    latest = found;
    for (const listener of listeners) listener(found);
  }
  return function useShared() {
    const [records, setRecords] = useState(latest);
    useLayoutEffect(() => {
      if (!isWatching) store.watch(collection, publish);
      isWatching = true;
      listeners.add(setRecords);
      setRecords(latest);
      return () => void listeners.delete(setRecords);
    }, []);
    return records;
  };
}

/** A hook for one history's records, the latest first. They are undefined until read. */
function historyRecords<Item extends Stored & { history: string }>(
  collection: Collection<Item>,
  timeOf: (item: Item) => number,
): (history: string) => Item[] | undefined {
  const useAll = sharedRecords(collection);
  return function useOwn(history) {
    const all = useAll();
    return useMemo(
      () => all?.filter((item) => item.history === history).sort((a, b) => timeOf(b) - timeOf(a)),
      [all, history],
    );
  };
}

export const useGames = historyRecords<Game>(games, ({ finishedAt }) => finishedAt);
export const usePaused = historyRecords<PausedGame>(pausedGames, ({ pausedAt }) => pausedAt);
export const useLog = historyRecords<LogEntry>(logEntries, ({ at }) => at);

const useStoredHistories = sharedRecords(histories);
const useChoices = sharedRecords(choices);

/** The newest comes first. There is always one, even before anything is stored. */
export function useHistories(): { all: History[]; current: History } | undefined {
  const [stored, chosen] = [useStoredHistories(), useChoices()];
  return useMemo(() => {
    if (!stored || !chosen) return undefined;
    const id = chosen.find((choice) => choice.id === 'history')?.value;
    const current = currentOf(stored, id) ?? { ...FIRST_HISTORY, createdAt: Date.now() };
    return { all: stored.length > 0 ? stored.toSorted((a, b) => b.createdAt - a.createdAt) : [current], current };
  }, [stored, chosen]);
}

export function useLimits(): [Limits, (limits: Limits) => void] {
  return [useChoices()?.find((choice) => choice.id === 'limits')?.value ?? DEFAULT_LIMITS, setLimits];
}

function setLimits(value: Limits): void {
  store.put(choices, { id: 'limits', value });
}
