import { useMemo } from 'preact/hooks';
import {
  choices,
  currentOf,
  FIRST_HISTORY,
  games,
  type History,
  histories,
  type Limits,
  logEntries,
  pausedGames,
} from '../../../collections/make24.ts';
import type { Collection, Stored } from '../../../storage/collection.ts';
import { store } from '../../../storage/store.ts';
import { useRecords } from '../../../storage/use-records.ts';

const DEFAULT_LIMITS: Limits = { quick: 15, steady: 60 };

/** One history's records, the latest first. They are undefined until read. */
function useHistoryRecords<Item extends Stored & { history: string }>(
  collection: Collection<Item>,
  history: string,
  timeOf: (item: Item) => number,
): Item[] | undefined {
  const all = useRecords(collection);
  return useMemo(
    () => all?.filter((item) => item.history === history).sort((a, b) => timeOf(b) - timeOf(a)),
    [all, history],
  );
}

export const useGames = (history: string) => useHistoryRecords(games, history, ({ finishedAt }) => finishedAt);
export const usePaused = (history: string) => useHistoryRecords(pausedGames, history, ({ pausedAt }) => pausedAt);
export const useLog = (history: string) => useHistoryRecords(logEntries, history, ({ at }) => at);

/** The newest comes first. There is always one, even before anything is stored. */
export function useHistories(): { all: History[]; current: History } | undefined {
  const [stored, chosen] = [useRecords(histories), useRecords(choices)];
  return useMemo(() => {
    if (!stored || !chosen) return undefined;
    const id = chosen.find((choice) => choice.id === 'history')?.value;
    const current = currentOf(stored, id) ?? { ...FIRST_HISTORY, createdAt: Date.now() };
    return { all: stored.length > 0 ? stored.toSorted((a, b) => b.createdAt - a.createdAt) : [current], current };
  }, [stored, chosen]);
}

export function useLimits(): [Limits, (limits: Limits) => void] {
  const limits = useRecords(choices)?.find((choice) => choice.id === 'limits')?.value ?? DEFAULT_LIMITS;
  return [limits, (value) => store.put(choices, { id: 'limits', value })];
}
