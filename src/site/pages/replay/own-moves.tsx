import { useState } from 'preact/hooks';
import { parseMoves } from '../../../board/move-list.ts';
import type { Move } from '../../../board/rules.ts';
import { messageOf, tryOrFault } from '../../../error.ts';
import { CODE_ENDING } from '../../code-files/code-file.ts';
import { readNote, writeNote } from '../../storage/notes.ts';
import { readFile } from '../../storage/read-file.ts';
import { Button, Field } from '../../ui/controls.tsx';
import { FilePicker, useFileDrop } from '../../ui/files.tsx';

/** More than `parseMoves` takes, so that it refuses a huge file without all of it being read. */
const MOST_BYTES_READ = 2 * 1024 * 1024;

/** What is typed is in no address until it is played, so the tab's own notes keep it through a reload. */
const TEXT_KEY = 'turtleboard:replay:moves';

interface Props {
  initialText: string;
  error?: string;
  onError(message: string): void;
  onMoves(moves: Move[]): void;
  /** Takes the files that turn out to be code. */
  onThemeFiles(files: File[]): void;
}

/** A move list that is typed, pasted, opened or dropped. A bad one changes neither the game nor the text. */
export function OwnMoves({ initialText, error, onError, onMoves, onThemeFiles }: Props) {
  const [text, setText] = useState(() => initialText || readNote(TEXT_KEY, 'sessionStorage'));
  const isFileOver = useFileDrop(open);

  function type(typed: string) {
    setText(typed);
    writeNote(TEXT_KEY, typed, 'sessionStorage');
  }

  function read(list: string | Uint8Array, origin = '') {
    const { value: moves, fault } = tryOrFault(() => parseMoves(list));
    if (moves?.length) onMoves(moves);
    else onError(origin + (fault ?? 'There are no moves here. Write them like this: c2 d1 c4.'));
  }

  async function open(files: File[]) {
    const code = files.filter(({ name }) => CODE_ENDING.test(name));
    const [file, ...others] = files.filter((each) => !code.includes(each));
    if (others.length > 0) return onError(`That was ${others.length + 1} files of moves. Drop one at a time.`);
    if (code.length > 0) onThemeFiles(code);
    if (!file) return;
    await readFile(file.slice(0, MOST_BYTES_READ), { name: file.name }).then(
      (bytes) => read(bytes, `${file.name}: `),
      (thrown) => onError(messageOf(thrown)),
    );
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
              onInput={(event) => type(event.currentTarget.value)}
              onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && read(text)}
            />
            <div class="stack">
              <Button onClick={() => read(text)}>Play list</Button>
              <FilePicker multiple onFiles={open}>
                Open file
              </FilePicker>
            </div>
          </>
        )}
      </Field>
      {isFileOver && <p class="drop-sheet">Drop a move list, or a theme's files</p>}
    </>
  );
}
