import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../faults.ts';
import { freshId } from '../../../storage/collection.ts';
import { createDraft, deleteDraft, listDrafts, restoreDraft, saveDraft, useDrafts } from '../../../storage/drafts.ts';
import type { Draft } from '../../../storage/drafts-collection.ts';
import { notify } from '../../../ui/announcements.tsx';
import { type Contents, freeName, type Opening, openDraft, openLatest } from './opening.ts';
import { readCodeFile } from './read-code-file.ts';

interface OpenFile extends Opening {
  /** Differs for each file that is opened, and stays when a starter becomes a draft. */
  key: string;
  /** The code that may run: saved, and not a stranger's that waits for Run. */
  runnable?: string;
}

let opened = 0;

function fileOf(opening: Opening): OpenFile {
  const runnable = opening.isShared ? undefined : opening.code;
  return { ...opening, key: String(++opened), runnable };
}

/** Its id is known before it is written, so the address can name it from the first keystroke. */
function blankDraft(): Omit<Draft, keyof Contents> {
  return { id: freshId(), createdAt: Date.now(), updatedAt: Date.now(), revision: 0 };
}

export type Files = ReturnType<typeof useFile>;

/** The file in the editor, and all that can be done with it. */
export function useFile(first: Opening) {
  const drafts = useDrafts() ?? [];
  const [file, showFile] = useState(() => fileOf(first));
  const [fault, setFault] = useState(first.fault);
  const [deleted, setDeleted] = useState<Draft>();
  // Keystrokes and finished writes can come faster than renders.
  const current = useRef(file);
  const unfinishedSaves = useRef(0);
  const isWaiting = file.runnable === undefined;

  function update(changes: Partial<OpenFile>) {
    current.current = { ...current.current, ...changes };
    showFile(current.current);
  }

  function open(opening: Opening) {
    current.current = fileOf(opening);
    showFile(current.current);
    setFault(undefined);
  }

  async function change(changes: Partial<Contents>) {
    const { key, name, code, draft, runnable } = current.current;
    // A draft runs when it is opened, so code that waits for Run is kept in the address instead.
    if (runnable === undefined) return update(changes);
    const edited = { ...(draft ?? blankDraft()), name: draft ? name : freeName(name, drafts), code, ...changes };
    unfinishedSaves.current++;
    const saving = saveDraft(edited).finally(() => unfinishedSaves.current--);
    update({ ...openDraft(edited), starter: undefined, isShared: false });
    const saved = await saving;
    if (current.current.key !== key) return;
    if (saved.id !== current.current.draft?.id) {
      notify(`Another tab changed this draft, so yours is kept as "${saved.name}".`);
      update({ name: saved.name });
    }
    update({ draft: saved, runnable: saved.code });
  }

  async function add({ name, code }: Contents) {
    open(openDraft(await createDraft(freeName(name, await listDrafts()), code)));
  }

  async function importFiles(files: File[]) {
    const faults: string[] = [];
    for (const picked of files) await readCodeFile(picked).then(add, (error) => faults.push(messageOf(error)));
    setFault(faults.join(' ') || undefined);
  }

  async function remove() {
    const { draft, name, code } = current.current;
    if (!draft) return;
    await deleteDraft(draft.id);
    setDeleted({ ...draft, name, code });
    open(openLatest(await listDrafts()));
  }

  async function restore() {
    if (!deleted) return;
    setDeleted(undefined);
    open(openDraft(await restoreDraft(deleted)));
  }

  // What another tab writes shows up here, unless something typed here has yet to be written.
  useEffect(() => {
    const { draft } = current.current;
    const stored = drafts.find(({ id }) => id === draft?.id);
    if (!draft || !stored || unfinishedSaves.current > 0 || stored.revision <= draft.revision) return;
    update({ ...openDraft(stored), runnable: stored.code });
  }, [drafts]);

  function dismiss() {
    setFault(undefined);
    setDeleted(undefined);
  }
  const allow = () => update({ runnable: current.current.code });

  return { file, drafts, isWaiting, fault, deleted, open, change, add, importFiles, remove, restore, allow, dismiss };
}
