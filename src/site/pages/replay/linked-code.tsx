import { useState } from 'preact/hooks';
import { messageOf } from '../../../error.ts';
import { fileNameOf } from '../../code-files/code-file.ts';
import { notify } from '../../ui/announcements.tsx';
import { Button } from '../../ui/controls.tsx';
import { fetchPart } from '../../ui/fetch-part.ts';
import type { OwnTheme } from './replay.ts';
import './replay.css';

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
      <Button aria-expanded={isOpen} onClick={toggle}>
        {isOpen ? 'Hide' : 'Read'} the code
      </Button>
      <Button class="primary" onClick={onRun}>
        Run
      </Button>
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
