import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { quote } from '../../../../error.ts';
import { CODE_ENDING, endingInName, LONGEST_NAME } from '../../../code-files/code-file.ts';
import { fitsInLink, TOO_LARGE_TO_SHARE } from '../../../code-files/code-link.ts';
import { notify } from '../../../ui/announcements.tsx';
import { Button, Icon } from '../../../ui/controls.tsx';
import { CopyLink } from '../../../ui/copy.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { download, FilePicker, useFileDrop } from '../../../ui/files.tsx';
import { StoreFiles } from '../../../ui/store-files.tsx';
import { useEvent } from '../../../ui/use-event.ts';
import { downloadName, namedByTitle, toDownload } from './download-files.ts';
import { openDraft, openStarter, type StarterKey } from './opening.ts';
import { STARTERS } from './starters.ts';
import type { Files } from './use-files.ts';

interface Props {
  files: Files;
  themeTitle?: string;
  shareLink(): string;
}

/** The draft's name, the other drafts, and the ways in and out. */
export function FileBar({ files, themeTitle, shareLink }: Props) {
  const { workspace, file, gathered, drafts } = files;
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
      <NameField key={workspace.editorKey} name={file.name} onName={(name) => files.change({ name })} />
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
            aria-current={draft.id === workspace.files[0].id}
            onClick={() => (draft.id === workspace.files[0].id ? files.show(draft) : files.open(openDraft(draft)))}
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
        <FilePicker accept=".ts,.js,.mts,.mjs,.py,.pyw,.txt" multiple onFiles={files.importFiles}>
          Import <small>or drop files on the page</small>
        </FilePicker>
        <Button disabled={workspace.isWaiting} onClick={files.duplicate}>
          Duplicate
        </Button>
        <Button disabled={!!workspace.unsaved} onClick={files.remove}>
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
  const { workspace, fault, news, deleted } = files;
  const lastDeleted = deleted.at(-1);
  return (
    <div class="banners" role="status">
      {workspace.lacking && !workspace.isWaiting && (
        <p class="banner">
          This link came without {quote(workspace.lacking)}, so your changes are kept only in the address. File, then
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

/** A button that unfolds a list of others. It folds on a choice, on Escape, and when the reader turns elsewhere. */
function Menu({ label, children }: { label: string; children: ComponentChildren }) {
  const menu = useRef<HTMLDetailsElement>(null);
  useEvent(window, ['click', 'keydown', 'focusin'], (event) => {
    const details = menu.current;
    if (!details?.open) return;
    const target = event.target as Element;
    const isInside = event.composedPath().includes(details);
    const isChosen = event.type === 'click' && isInside && target.closest('.menu > div > button');
    const isDone = isChosen || (event as KeyboardEvent).key === 'Escape';
    if (isDone || !isInside) details.open = false;
    if (isDone) details.querySelector('summary')?.focus();
  });
  return (
    <details class="menu" ref={menu}>
      <summary class="button">
        {label}
        <Icon name="next" />
      </summary>
      <div class="card">{children}</div>
    </details>
  );
}

/** Renames a draft. A Python one keeps its `.py`, and so its language, unless another ending is typed. */
function NameField({ name, onName }: { name: string; onName(name: string): void }) {
  const [typed, setTyped] = useState<string>();
  const ending = endingInName(name);
  const nameFor = (text: string) =>
    CODE_ENDING.test(text) ? text : text.slice(0, LONGEST_NAME - ending.length) + ending;
  const text = typed !== undefined && nameFor(typed) === name ? typed : name;
  return (
    <input
      aria-label="Draft name"
      title="Type here to rename this draft"
      value={text}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onName(nameFor(value));
      }}
      onBlur={() => {
        setTyped(undefined);
        if (!text.trim()) onName(nameFor('Untitled'));
      }}
    />
  );
}
