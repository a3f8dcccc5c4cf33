import { useLayoutEffect, useState } from 'preact/hooks';
import type { Trouble } from '../storage/database.ts';
import { store } from '../storage/store.ts';
import { SaveToFile } from './store-files.tsx';
import './storage-notice.css';

const CAUSES: Record<Trouble, string> = {
  refused: 'This browser does not let Turtleboard store anything.',
  full: "This browser's storage is full.",
  newer: 'What this browser has stored is from a newer Turtleboard, and has been left as it is.',
};

/** Stays on every page for as long as work is being kept in memory only. */
export function StorageNotice() {
  const [trouble, setTrouble] = useState<Trouble>();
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
