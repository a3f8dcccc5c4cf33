import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type CodeFile, freeName } from '../../../code-files/code-file.ts';
import { gather } from '../../../code-files/gather.ts';
import { createDraft, deleteDraft, listDrafts, restoreDraft, saveDraft } from '../../../storage/drafts.ts';
import type { Draft } from '../../../storage/drafts-collection.ts';
import { notify } from '../../../ui/announcements.tsx';
import { importAsDrafts, renamings, withFreeNames } from './new-drafts.ts';
import { type Opening, openDraft, openLatest } from './opening.ts';
import {
  afterSave,
  pathOutside,
  poolOf,
  shownFile,
  type Workspace,
  withFileShown,
  withStoredChanges,
  workspaceOf,
} from './workspace.ts';

export type Files = ReturnType<typeof useFiles>;

/** The deleted drafts that Undo can bring back, oldest first. They outlast a visit to another page. */
let undoable: readonly Draft[] = [];

/** The open files, and all that can be done with them. */
export function useFiles(first: Opening, drafts: Draft[]) {
  const [workspace, showWorkspace] = useState(() => workspaceOf(first, drafts));
  const [messages, setMessages] = useState<{ fault?: string; news?: string }>({ fault: first.fault });
  const [deleted, showDeleted] = useState(undoable);
  // Keystrokes and finished writes can come faster than renders.
  const current = useRef(workspace);
  const gathered = useMemo(
    () => gather(workspace.files[0], poolOf(workspace, drafts), workspace.unsaved === 'link' ? 'link' : 'drafts'),
    [workspace.files, workspace.unsaved, drafts],
  );

  function update(changes: Partial<Workspace>) {
    current.current = { ...current.current, ...changes };
    showWorkspace(current.current);
  }

  function setDeleted(all: readonly Draft[]) {
    undoable = all;
    showDeleted(all);
  }

  function open(opening: Opening) {
    update(workspaceOf(opening, drafts));
    setMessages({});
  }

  async function save(file: Draft) {
    const { key, saving } = current.current;
    update({ saving: saving + 1 });
    const saved = await saveDraft(file);
    if (current.current.key !== key) return;
    if (!current.current.files.some(({ id }) => id === saved.id) && saved.id !== file.id) {
      notify(`Another tab changed this draft, so yours is kept as "${saved.name}".`);
    }
    update(afterSave(current.current, file, saved));
  }

  /** Makes drafts of all the unsaved files. `name` is one that was typed for the file in the editor. */
  function makeDrafts(name?: string) {
    const { files, shown } = current.current;
    const free = withFreeNames(files, drafts);
    const named = free.map((file) => (file.id === shown && name !== undefined ? { ...file, name } : file));
    if (files.length > 1 && free.some((file, i) => file.name !== files[i].name))
      notify(renamings(files, named).join(' '));
    update({ files: named, unsaved: undefined, lacking: undefined });
    // The file that is drawn goes last, to be the latest draft.
    for (const file of named.toReversed()) save(file);
  }

  function change(changes: Partial<CodeFile>) {
    const { files, unsaved, isWaiting, lacking } = current.current;
    const edited = { ...shownFile(current.current), ...changes };
    update({ files: files.map((file) => (file.id === edited.id ? edited : file)), isEdited: true });
    // A draft runs when it is opened, and can import the others. Code that may not is kept in the address instead.
    if (isWaiting || lacking) return;
    if (unsaved) makeDrafts(changes.name);
    else save(edited);
  }

  function allow() {
    const { files, isEdited } = current.current;
    const lacking = pathOutside(files, drafts);
    update({ isWaiting: false, lacking });
    if (isEdited && !lacking) makeDrafts();
  }

  async function duplicate() {
    if (current.current.unsaved) return makeDrafts();
    const { name, code } = shownFile(current.current);
    open(openDraft(await createDraft(freeName(name, await listDrafts()), code)));
  }

  async function importFiles(picked: File[]) {
    const { main, ...report } = await importAsDrafts(picked);
    if (main) open(openDraft(main));
    setMessages(report);
  }

  async function remove() {
    const { files, unsaved } = current.current;
    const file = shownFile(current.current);
    if (unsaved) return;
    await deleteDraft(file.id);
    setDeleted([...undoable.filter(({ id }) => id !== file.id), file]);
    open(file === files[0] ? openLatest(await listDrafts()) : openDraft(files[0]));
  }

  async function restore() {
    const last = undoable.at(-1);
    if (!last) return;
    setDeleted(undoable.slice(0, -1));
    open(openDraft(await restoreDraft(last)));
  }

  useEffect(() => update(withStoredChanges(current.current, drafts)), [drafts, workspace.saving === 0]);

  const show = (file: Draft) => update(withFileShown(current.current, file));
  const dismiss = () => setMessages({});
  const forgetDeleted = () => setDeleted([]);
  const actions = { open, show, change, duplicate, importFiles, remove, restore, allow, dismiss, forgetDeleted };
  return { workspace, file: shownFile(workspace), gathered, drafts, ...messages, deleted, ...actions };
}
