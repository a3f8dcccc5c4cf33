import { pathsNeeded } from '../../../../run/files/imports.ts';
import { isPython, keyOfName, keyOfPath } from '../../../code-files/code-file.ts';
import type { Draft } from '../../../storage/drafts-collection.ts';
import type { Opening, Unsaved } from './opening.ts';

/** What is open in the Studio: a file that is drawn, and the file in the editor, which may be one that it imports. */
export interface Workspace {
  /** Differs for each opening, and stays when unsaved files become drafts. */
  key: string;
  /** The files in hand, which may be ahead of the database. The first is the one that is drawn. */
  files: Draft[];
  /** The id of the one in the editor. */
  shown: string;
  /** Differs for each file that is put in the editor, and stays if that file has to be saved as a copy. */
  editorKey: string;
  unsaved?: Unsaved;
  /** A stranger's code waits for Run. */
  isWaiting: boolean;
  /** A link's code that was changed while it waited becomes drafts on Run. */
  isEdited?: boolean;
  /** What a link's code imports but does not carry. As a draft it could find that among the reader's own. */
  lacking?: string;
  /** How many saves are on their way. */
  saving: number;
}

let opened = 0;

export function workspaceOf({ files, unsaved, shownName, isEdited }: Opening, drafts: readonly Draft[]): Workspace {
  const isWaiting = unsaved === 'link';
  const lacking = isWaiting ? pathOutside(files, drafts) : undefined;
  const workspace = {
    key: String(++opened),
    files,
    shown: '',
    editorKey: '',
    unsaved,
    isWaiting,
    isEdited,
    lacking,
    saving: 0,
  };
  const named = shownName && poolOf(workspace, drafts).find(({ name }) => keyOfName(name) === keyOfName(shownName));
  return withFileShown(workspace, named || files[0]);
}

export function pathOutside(files: readonly Draft[], drafts: readonly Draft[]): string | undefined {
  const keys = new Set(files.map(({ name }) => keyOfName(name)));
  const outside = files.flatMap(pathsNeeded).filter((path) => !keys.has(keyOfPath(path)));
  // What Python imports is its own module, unless a draft has that name.
  return outside.find((path) => !isPython(files[0]) || drafts.some(({ name }) => keyOfName(name) === keyOfPath(path)));
}

/** All that the workspace's files may import. */
export function poolOf({ files, unsaved }: Workspace, drafts: readonly Draft[]): Draft[] {
  return unsaved ? files : [...files, ...drafts.filter(({ id }) => !files.some((file) => file.id === id))];
}

export function shownFile({ files, shown }: Workspace): Draft {
  return files.find(({ id }) => id === shown) ?? files[0];
}

export function withFileShown(workspace: Workspace, file: Draft): Workspace {
  if (file.id === workspace.shown) return workspace;
  const files = workspace.files.some(({ id }) => id === file.id) ? workspace.files : [...workspace.files, file];
  return { ...workspace, files, shown: file.id, editorKey: `${workspace.key} ${file.id}` };
}

/** The workspace once `file` has been written as `saved`, which is a copy if another tab got there first. */
export function afterSave(workspace: Workspace, file: Draft, saved: Draft): Workspace {
  const files = workspace.files.map((held) => {
    if (held.id === saved.id) return { ...saved, name: held.name, code: held.code };
    return held.id === file.id ? { ...saved, code: held.code } : held;
  });
  return {
    ...workspace,
    files,
    shown: workspace.shown === file.id ? saved.id : workspace.shown,
    saving: workspace.saving - 1,
  };
}

/** Takes in what other tabs have written, unless something typed here has yet to be written. */
export function withStoredChanges(workspace: Workspace, drafts: readonly Draft[]): Workspace {
  if (workspace.unsaved || workspace.saving > 0) return workspace;
  const files = workspace.files
    .filter(({ id }, i) => i === 0 || id === workspace.shown)
    .map((held) => drafts.find(({ id, revision }) => id === held.id && revision > held.revision) ?? held);
  return { ...workspace, files };
}
