import { CopyLink } from '../../../ui/copy.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { download } from '../../../ui/download.ts';
import { useFileDrop } from '../../../ui/file-drop.ts';
import { FilePicker } from '../../../ui/file-picker.tsx';
import { StoreFiles } from '../../../ui/store-files.tsx';
import { fitsInLink } from '../link.ts';
import { STARTERS } from '../starters.ts';
import { Menu } from './menu.tsx';
import { LONGEST_NAME, openDraft, openStarter, type StarterKey } from './opening.ts';
import type { Files } from './use-file.ts';

/** The draft's name, the other drafts, and the ways in and out. */
export function FileBar({ files, shareLink }: { files: Files; shareLink(): string }) {
  const { file, drafts } = files;
  const isFileOver = useFileDrop(files.importFiles);
  const stem =
    file.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'drawing';

  return (
    <div class="file-bar">
      <input
        aria-label="Draft name"
        title="Type here to rename this draft"
        value={file.name}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        onInput={(event) => files.change({ name: event.currentTarget.value })}
        onBlur={() => file.name.trim() || files.change({ name: 'Untitled' })}
      />
      <Menu label="New">
        {(Object.keys(STARTERS) as StarterKey[]).map((key) => (
          <button key={key} type="button" onClick={() => files.open(openStarter(key))}>
            {STARTERS[key].name}
          </button>
        ))}
      </Menu>
      <Menu label="Drafts">
        {drafts.length === 0 && <p class="hint">Change the code, and it is kept here as a draft.</p>}
        {drafts.map((draft) => (
          <button
            key={draft.id}
            type="button"
            aria-current={draft.id === file.draft?.id}
            onClick={() => draft.id === file.draft?.id || files.open(openDraft(draft))}
          >
            {draft.name.trim() || 'Untitled'} <small>{formatDate(draft.updatedAt)}</small>
          </button>
        ))}
        <StoreFiles />
      </Menu>
      <Menu label="File">
        <button type="button" onClick={() => download(`${stem}.ts`, 'text/plain', file.code)}>
          Download <small>{stem}.ts</small>
        </button>
        <FilePicker accept=".ts,.js,.mts,.mjs,.txt" multiple onFiles={files.importFiles}>
          Import <small>or drop a file on the page</small>
        </FilePicker>
        <button type="button" disabled={files.isWaiting} onClick={() => files.add(file)}>
          Duplicate
        </button>
        <button type="button" disabled={!file.draft} onClick={files.remove}>
          Delete
        </button>
      </Menu>
      <CopyLink
        label="Share"
        link={shareLink}
        done="Link copied, with the code in it."
        disabled={!fitsInLink(file.code)}
      />
      <Banners files={files} />
      {isFileOver && <div class="drop-sheet">Drop it to make a new draft</div>}
    </div>
  );
}

function Banners({ files }: { files: Files }) {
  const { fault, deleted } = files;
  return (
    <div class="banners" role="status">
      {(fault || deleted) && (
        <div class={fault ? 'banner error' : 'banner'}>
          <p>
            {deleted && `"${deleted.name}" was deleted. `}
            {fault}
          </p>
          {deleted && (
            <button type="button" onClick={files.restore}>
              Undo
            </button>
          )}
          <button type="button" onClick={files.dismiss}>
            Close
          </button>
        </div>
      )}
    </div>
  );
}
