import { useRef, useState } from 'preact/hooks';
import { parseMoves } from '../../../board/move-list.ts';
import type { Move } from '../../../board/rules.ts';
import { messageOf } from '../../faults.ts';
import { Field } from '../../ui/field.tsx';
import { useFileDrop } from '../../ui/file-drop.ts';

/** More than `parseMoves` takes, so that it refuses a huge file without all of it being read. */
const MOST_BYTES_READ = 2 * 1024 * 1024;

interface Props {
  initialText: string;
  error?: string;
  onError(message: string): void;
  onMoves(moves: Move[]): void;
  /** Takes a file that turns out to be code. */
  onThemeFile(file: File): void;
}

/** A move list that is typed, pasted, opened or dropped. A bad one changes neither the game nor the text. */
export function OwnMoves({ initialText, error, onError, onMoves, onThemeFile }: Props) {
  const [text, setText] = useState(initialText);
  const picker = useRef<HTMLInputElement>(null);
  const isFileOver = useFileDrop(open);

  function read(list: string | Uint8Array, origin = '') {
    try {
      const moves = parseMoves(list);
      if (moves.length > 0) onMoves(moves);
      else onError(`${origin}There are no moves here. Write them like this: c2 d1 c4.`);
    } catch (thrown) {
      onError(origin + messageOf(thrown));
    }
  }

  async function open([file, ...others]: File[]) {
    if (!file) return;
    if (others.length > 0) return onError(`That was ${others.length + 1} files. Drop one at a time.`);
    if (/\.m?[jt]s$/i.test(file.name)) return onThemeFile(file);
    const bytes = await file
      .slice(0, MOST_BYTES_READ)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) read(new Uint8Array(bytes), `${file.name}: `);
    else onError(`${file.name} could not be read. Is it a folder?`);
  }

  function openPicked(input: HTMLInputElement) {
    open([...(input.files ?? [])]);
    // Or the same file, once mended, could not be picked again.
    input.value = '';
  }

  return (
    <>
      <Field label="Your own moves" error={error}>
        {(control) => (
          <>
            <textarea
              {...control}
              value={text}
              placeholder="Paste a list, like c2 d1 c4, or drop a file"
              spellcheck={false}
              autocapitalize="off"
              onInput={(event) => setText(event.currentTarget.value)}
              onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && read(text)}
            />
            <div class="stack">
              <button type="button" onClick={() => read(text)}>
                Play list
              </button>
              <button type="button" onClick={() => picker.current?.click()}>
                Open file
              </button>
            </div>
          </>
        )}
      </Field>
      <input type="file" hidden ref={picker} onChange={(event) => openPicked(event.currentTarget)} />
      {isFileOver && <p class="drop-sheet">Drop a move list or a theme file</p>}
    </>
  );
}
