import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { drawGame } from '../../../board/picture/draw-game.ts';
import { COLUMNS, type Move, ROWS } from '../../../board/rules.ts';
import type { RecordedTheme } from '../../../board/theme.ts';
import { TurtleboardError } from '../../../error.ts';
import { decodeText } from '../../../text/decode.ts';
import { MOST_CODE_BYTES, packCode } from '../../code-link.ts';
import { messageOf } from '../../faults.ts';
import { readFile } from '../../read-file.ts';
import { useDrafts } from '../../storage/drafts.ts';
import type { OwnTheme } from './replay.ts';

/** Told from the text, since to run every draft would take seconds. A wrong guess is explained when it is chosen. */
const isTheme = (code: string) =>
  /\b(tokens|defineTheme|reef)\b/.test(code) && !/export\s+default\s+(async\b|function\b|\(|\w+\s*=>)/.test(code);

/** Runs drafts, files and linked code as themes. Only one that works reaches `onTheme`. */
export function useOwnTheme(
  own: OwnTheme | undefined,
  onTheme: (own: OwnTheme) => void,
  onFault: (why: string) => void,
) {
  const allDrafts = useDrafts();
  const [running, setRunning] = useState<string>();
  const inHand = useRef<AbortController>(undefined);
  // A run ends some renders after it began, and the game may have moved on.
  const latest = useRef({ onTheme, onFault });
  latest.current = { onTheme, onFault };

  function cancel() {
    inHand.current?.abort();
    setRunning(undefined);
  }

  async function run(name: string, read: () => string | Promise<string>, draft?: string) {
    cancel();
    inHand.current = new AbortController();
    const { signal } = inHand.current;
    setRunning(name);
    try {
      const code = await read();
      const packed = packCode(code);
      const recorded = await record(code, signal);
      if (!signal.aborted) latest.current.onTheme({ name, code, packed, draft, recorded });
    } catch (error) {
      if (!signal.aborted) latest.current.onFault(`${name}: ${messageOf(error)}`);
    }
    if (!signal.aborted) setRunning(undefined);
  }

  function runDraft(id: string) {
    const draft = allDrafts?.find((other) => other.id === id);
    if (draft) run(draft.name, () => draft.code, id);
    else onFault('This browser has no such draft. To share a draft, use Copy link, which carries its code.');
  }

  // The link's draft runs once it has been read, and again whenever the Studio changes it in another tab.
  const draftCode = allDrafts && (allDrafts.find(({ id }) => id === own?.draft)?.code ?? null);
  useEffect(() => {
    const isDue = draftCode === null ? !own?.recorded : draftCode !== undefined && draftCode !== own?.code;
    if (own?.draft && isDue) runDraft(own.draft);
  }, [draftCode]);
  useEffect(() => () => inHand.current?.abort(), []);

  return {
    drafts: useMemo(() => (allDrafts ?? []).filter(({ code }) => isTheme(code)), [allDrafts]),
    running,
    cancel,
    runDraft,
    runFile: (file: File) => run(file.name, () => readCode(file)),
    runLink: () => run('The linked theme', () => own?.code ?? ''),
  };
}

async function readCode(file: File): Promise<string> {
  const limit = { bytes: MOST_CODE_BYTES, message: 'A file of code can be at most 1 MB.' };
  return decodeText(await readFile(file, { limit }));
}

async function record(code: string, signal: AbortSignal): Promise<RecordedTheme> {
  const { Sandbox, themeOf } = await import('../../sandbox/sandbox.ts').catch((cause) => {
    const message = 'The part that runs code did not load. Check the connection, and reload the page.';
    throw new TurtleboardError('no-sandbox', message, { cause });
  });
  signal.throwIfAborted();
  const sandbox = new Sandbox();
  signal.addEventListener('abort', () => sandbox.destroy());
  const theme = themeOf(await sandbox.run(code).finally(() => sandbox.destroy()));
  // A theme that is too heavy for a full board is refused now, and not in the middle of a game.
  for (const token of [1, 2, 3, 4] as const) {
    const moves = COLUMNS.flatMap((column) => Array<Move>(ROWS).fill([column, token]));
    drawGame(moves, { theme });
  }
  return theme;
}
