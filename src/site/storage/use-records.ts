import { useLayoutEffect, useState } from 'preact/hooks';
import type { Collection, Stored } from './collection.ts';
import { store } from './store.ts';

/** A collection's readers share one reading, which outlives them: a long history is read once, not for each view. */
const readings = new Map<string, { latest?: Stored[]; listeners: Set<(records: Stored[]) => void> }>();

/** A collection, in no particular order, kept up to date with every tab. It is undefined until it has been read. */
export function useRecords<Item extends Stored>(collection: Collection<Item>): Item[] | undefined {
  const [records, setRecords] = useState(readings.get(collection.name)?.latest);
  useLayoutEffect(() => {
    const reading = readings.get(collection.name) ?? { listeners: new Set() };
    if (!readings.has(collection.name)) {
      readings.set(collection.name, reading);
      store.watch(collection, (found) => {
        reading.latest = found;
        for (const listener of reading.listeners) listener(found);
      });
    }
    reading.listeners.add(setRecords);
    setRecords(reading.latest);
    return () => void reading.listeners.delete(setRecords);
  }, []);
  return records as Item[] | undefined;
}
