import { quote } from '../../../../error.ts';
import { fitsInLink, TOO_LARGE_TO_SHARE } from '../../../code-link.ts';
import { notify } from '../../../ui/announcements.tsx';
import { CopyLink } from '../../../ui/copy.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { download } from '../../../ui/download.ts';
import { useFileDrop } from '../../../ui/file-drop.ts';
import { FilePicker } from '../../../ui/file-picker.tsx';
import { Button } from '../../../ui/icon.tsx';
import { StoreFiles } from '../../../ui/store-files.tsx';
import { STARTERS } from '../starters.ts';
import { downloadName, namedByTitle, toDownload } from './download-files.ts';
import { Menu } from './menu.tsx';
import { NameField } from './name-field.tsx';
import { openDraft, openStarter, type StarterKey } from './opening.ts';
import type { Files } from './use-files.ts';

interface Props {
  files: Files;
  themeTitle?: string;
  shareLink(): string;
}

/** The draft's name, the other drafts, and the ways in and out. */
export function FileBar({ files, themeTitle, shareLink }: Props) {
  const { desk, file, gathered, drafts } = files;
  const isFileOver = useFileDrop(files.importFiles);
  const needed = gathered.map((each) => each.file);
  const toSave = namedByTitle(gathered, themeTitle);

  function save() {
    const { type, content, advice } = toDownload(toSave);
    download(downloadName(toSave), type, content);
    if (advice) notify(advice);
  }

  return (
    <div class="file-bar">
      <NameField key={desk.editorKey} name={file.name} onName={(name) => files.change({ name })} />
      <Menu label="New">
        {(Object.keys(STARTERS) as StarterKey[]).map((key) => (
          <Button key={key} onClick={() => files.open(openStarter(key))}>
            {STARTERS[key].name}
          </Button>
        ))}
      </Menu>
      <Menu label="Drafts">
        {drafts.length === 0 && <p class="hint">Change the code, and it is kept here as a draft.</p>}
        {drafts.map((draft) => (
          <Button
            key={draft.id}
            aria-current={draft.id === desk.files[0].id}
            onClick={() => (draft.id === desk.files[0].id ? files.show(draft) : files.open(openDraft(draft)))}
          >
            {draft.name.trim() || 'Untitled'} <small>{formatDate(draft.updatedAt)}</small>
          </Button>
        ))}
        <StoreFiles />
      </Menu>
      <Menu label="File">
        <Button onClick={save}>
          Download <small>{downloadName(toSave)}</small>
        </Button>
        <FilePicker accept=".ts,.js,.mts,.mjs,.py,.txt" multiple onFiles={files.importFiles}>
          Import <small>or drop files on the page</small>
        </FilePicker>
        <Button disabled={desk.isWaiting} onClick={files.duplicate}>
          Duplicate
        </Button>
        <Button disabled={!!desk.unsaved} onClick={files.remove}>
          Delete
        </Button>
      </Menu>
      {fitsInLink(needed) ? (
        <CopyLink
          label="Share"
          link={shareLink}
          done={`Link copied, with ${needed.length > 1 ? `the code of ${needed.length} files` : 'the code'} in it.`}
        />
      ) : (
        <Button onClick={() => notify(TOO_LARGE_TO_SHARE)}>Share</Button>
      )}
      <Banners files={files} />
      {isFileOver && <div class="drop-sheet">Drop files to make a draft of each</div>}
    </div>
  );
}

function Banners({ files }: { files: Files }) {
  const { desk, fault, news, deleted } = files;
  const lastDeleted = deleted.at(-1);
  return (
    <div class="banners" role="status">
      {desk.lacking && !desk.isWaiting && (
        <p class="banner">
          This link came without {quote(desk.lacking)}, so your changes are kept only in the address. File, then
          Duplicate, makes a draft of it, which can import your other drafts.
        </p>
      )}
      {(fault || news) && (
        <div class={fault ? 'banner error' : 'banner'}>
          <p>{[news, fault].filter(Boolean).join(' ')}</p>
          <Button onClick={files.dismiss}>Close</Button>
        </div>
      )}
      {lastDeleted && (
        <div class="banner">
          <p>
            "{lastDeleted.name}" was deleted
            {deleted.length > 1 && `, and ${deleted.length - 1} more before it. Undo brings back one at a time`}.
          </p>
          <Button onClick={files.restore}>Undo</Button>
          <Button onClick={files.forgetDeleted}>Close</Button>
        </div>
      )}
    </div>
  );
}
