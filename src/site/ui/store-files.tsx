import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../error.ts';
import type { Batch } from '../storage/collection.ts';
import type { StorageTrouble } from '../storage/database.ts';
import { exportStore, formatExport, MOST_FILE_BYTES } from '../storage/export-file.ts';
import { watchPersistence } from '../storage/persistence.ts';
import { store } from '../storage/store.ts';
import { notify } from './announcements.tsx';
import { Button } from './controls.tsx';
import { fetchPart } from './fetch-part.ts';
import { download, FilePicker } from './files.tsx';

interface SaveProps {
  /** The start of the file's name. */
  name?: string;
  /** The records to save. Without it, all are. */
  subset?(): Batch[] | Promise<Batch[]>;
  onSaved?(): void;
}

function SaveToFile({ name = 'turtleboard', subset, onSaved }: SaveProps) {
  async function save() {
    const text = subset ? formatExport(await subset()) : await exportStore(store);
    // Sweden writes the local date as 2026-03-14, which sorts.
    const file = `${name}-${new Date().toLocaleDateString('sv')}.json`;
    download(file, 'application/json', text);
    const isLoadable = new Blob([text]).size <= MOST_FILE_BYTES;
    notify(isLoadable ? `Saved ${file}.` : `Saved ${file}, but it is over 50 MB, which is too large to load again.`);
    onSaved?.();
  }
  return <Button onClick={save}>{subset ? 'Save this history' : 'Save everything'}</Button>;
}

/** The schemas and the rules that check a file, which are not needed until one is loaded. */
export const fetchLoader = () =>
  fetchPart('reads this file', Promise.all([import('../storage/transfer.ts'), import('../collections/all.ts')]));

/** The ways to save and load, with what came of loading, and how safe the browser's own copy is. */
export function StoreFiles({ onLoaded, ...saving }: SaveProps & { onLoaded?(news: string): void }) {
  const [{ news, error }, setOutcome] = useState<{ news?: string; error?: string }>({});

  async function load([file]: File[]) {
    setOutcome({ news: `Loading ${file.name}…` });
    try {
      const [{ describeImport, importFile }, { COLLECTIONS }] = await fetchLoader();
      const news = describeImport(await importFile(store, file, COLLECTIONS));
      setOutcome({ news });
      onLoaded?.(news);
    } catch (thrown) {
      setOutcome({ error: `${file.name}: ${messageOf(thrown)} Nothing was changed.` });
    }
  }

  return (
    <div class="store-files">
      <div class="saves">
        <SaveToFile {...saving} />
        {saving.subset && <SaveToFile />}
        <FilePicker accept=".json" onFiles={load}>
          Load from a file
        </FilePicker>
      </div>
      <PersistenceAdvice />
      <div role="status">{news && <p class="hint">{news}</p>}</div>
      <div role="alert">{error && <p class="error">{error}</p>}</div>
    </div>
  );
}

function PersistenceAdvice() {
  const [isKept, setKept] = useState(false);
  useEffect(() => watchPersistence(setKept), []);
  return (
    <p class="hint">
      {isKept
        ? 'This browser has agreed to keep your work, unless you clear its data.'
        : 'This browser may clear your work: Safari does after seven days without a visit.'}{' '}
      Save everything makes a copy.
    </p>
  );
}

const CAUSES: Record<StorageTrouble, string> = {
  refused: 'This browser does not let Turtleboard store anything.',
  full: "This browser's storage is full.",
  newer: 'What this browser has stored is from a newer Turtleboard, and has been left as it is.',
};

/** Stays on every page for as long as work is being kept in memory only. */
export function StorageNotice() {
  const [trouble, setTrouble] = useState<StorageTrouble>();
  useLayoutEffect(() => store.watchTrouble(setTrouble), []);
  if (!trouble) return null;
  return (
    <aside class="storage-notice" aria-label="Storage">
      <p role="alert">
        <strong>{CAUSES[trouble]}</strong> You can carry on, but save your work to a file before you close this tab.
      </p>
      <SaveToFile />
    </aside>
  );
}
