import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../faults.ts';
import { fetchPart } from '../fetch-part.ts';
import type { Batch } from '../storage/collection.ts';
import { exportStore, formatExport, MOST_FILE_BYTES } from '../storage/export-file.ts';
import { watchPersistence } from '../storage/persistence.ts';
import { store } from '../storage/store.ts';
import { notify } from './announcements.tsx';
import { download } from './download.ts';
import { FilePicker } from './file-picker.tsx';
import { Button } from './icon.tsx';
import './store-files.css';

interface SaveProps {
  /** The start of the file's name. */
  name?: string;
  /** The records to save. Without it, all are. */
  subset?(): Batch[] | Promise<Batch[]>;
  onSaved?(): void;
}

export function SaveToFile({ name = 'turtleboard', subset, onSaved }: SaveProps) {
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
  fetchPart('reads this file', Promise.all([import('../storage/transfer.ts'), import('../collections.ts')]));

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
      <KeepingAdvice />
      <div role="status">{news && <p class="hint">{news}</p>}</div>
      <div role="alert">{error && <p class="error">{error}</p>}</div>
    </div>
  );
}

function KeepingAdvice() {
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
