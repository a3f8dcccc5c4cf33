import { useState } from 'preact/hooks';
import { linkTo } from '../../address.ts';
import { fileNameOf } from '../../code-files/code-file.ts';
import { messageOf } from '../../faults.ts';
import { fetchPart } from '../../fetch-part.ts';
import { notify } from '../../ui/announcements.tsx';
import { FilePicker } from '../../ui/file-picker.tsx';
import type { OwnTheme } from './replay.ts';
import './theme-code.css';

/** Code that came in a link: it can be read, and runs only when the reader says so. */
export function LinkedCode({ own, onRun }: { own: OwnTheme | undefined; onRun(): void }) {
  const [isOpen, setOpen] = useState(false);
  const [parts, setParts] = useState<typeof import('../../ui/source.tsx')>();
  function toggle() {
    setOpen(!isOpen);
    // The parser that colors code is a sixth of the page's weight, and few readers need it.
    fetchPart('shows code', import('../../ui/source.tsx')).then(setParts, (error) => notify(messageOf(error)));
  }
  if (!own?.files || own.recorded) return null;
  const { files } = own;
  const isSeveral = files.length > 1;
  return (
    <section class="linked-code card" aria-label="The link's theme">
      <p>
        <strong>This link carries a theme, as {isSeveral ? `${files.length} files of code` : 'code'}.</strong> If you
        run it, it can draw, but not reach your drafts or the network.
      </p>
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        {isOpen ? 'Hide' : 'Read'} the code
      </button>
      <button type="button" class="primary" onClick={onRun}>
        Run
      </button>
      {isOpen &&
        parts &&
        files.map((file, i) => (
          <div key={i} class="linked-file">
            {isSeveral && <h2>{fileNameOf(file)}</h2>}
            <parts.Source file={isSeveral ? fileNameOf(file) : "The link's code"} code={file.code} />
          </div>
        ))}
    </section>
  );
}

interface Props {
  own: OwnTheme | undefined;
  /** The name of what is being run. */
  running: string | undefined;
  /** What was last run, if it gave no theme. */
  failed: OwnTheme | undefined;
  onFiles(files: File[]): void;
}

/** The ways to a theme of one's own: its files, or the Studio. */
export function ThemeSources({ own, running, failed, onFiles }: Props) {
  const { draft, packed } = failed ?? own ?? {};
  const query = draft ? { draft } : { code: packed };
  const label = failed ? 'Fix it in the Studio' : own ? 'Edit in the Studio' : 'Draw your own';
  return (
    <div class="theme-sources">
      <FilePicker accept=".ts,.js,.mts,.mjs" multiple onFiles={onFiles}>
        Open a theme
      </FilePicker>
      <span role="status" class="hint">
        {running !== undefined && 'Running…'}
      </span>
      {running === undefined && <a href={linkTo('/studio', query)}>{label}</a>}
    </div>
  );
}
