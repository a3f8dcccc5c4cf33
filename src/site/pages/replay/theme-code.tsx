import { useState } from 'preact/hooks';
import { linkTo } from '../../address.ts';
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
    import('../../ui/source.tsx').then(setParts);
  }
  if (own?.code === undefined || own.recorded) return null;
  return (
    <section class="linked-code card" aria-label="The link's theme">
      <p>
        <strong>This link carries a theme, as code.</strong> If you run it, it can draw, but not reach your drafts or
        the network.
      </p>
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        {isOpen ? 'Hide' : 'Read'} the code
      </button>
      <button type="button" class="primary" onClick={onRun}>
        Run
      </button>
      {isOpen && parts && <parts.Source file="The link's code" code={own.code} />}
    </section>
  );
}

interface Props {
  own: OwnTheme | undefined;
  /** The name of what is being run. */
  running: string | undefined;
  onFile(file: File): void;
}

/** The ways to a theme of one's own: a file, or the Studio. */
export function ThemeSources({ own, running, onFile }: Props) {
  const query = own?.draft ? { draft: own.draft } : { code: own?.packed };
  return (
    <div class="theme-sources">
      <FilePicker accept=".ts,.js,.mts,.mjs" onFiles={([file]) => onFile(file)}>
        Open a theme
      </FilePicker>
      <span role="status" class="hint">
        {running !== undefined && 'Running…'}
      </span>
      {running === undefined && <a href={linkTo('/studio', query)}>{own ? 'Edit in the Studio' : 'Draw your own'}</a>}
    </div>
  );
}
