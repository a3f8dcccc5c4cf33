import { useLayoutEffect, useState } from 'preact/hooks';
import type { Collection, Stored } from './collection.ts';
import { store } from './store.ts';

/** A collection, in no particular order, kept up to date with every tab. It is undefined until it has been read. */
export function useRecords<Item extends Stored>(collection: Collection<Item>): Item[] | undefined {
  const [read, setRead] = useState<{ collection: Collection<Item>; records: Item[] }>();
  useLayoutEffect(() => store.watch(collection, (records) => setRead({ collection, records })), [collection]);
  return read?.collection === collection ? read.records : undefined;
}
