import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../error.ts';
import type { CodeFile } from '../../code-files/code-file.ts';
import { packFiles } from '../../code-files/code-link.ts';
import { type Gathered, gather, toRun } from '../../code-files/gather.ts';
import { looksLikeTheme, mainFileOf } from '../../code-files/main-file.ts';
import { readCodeFile } from '../../code-files/read-code-file.ts';
import { useDrafts } from '../../storage/drafts.ts';
import { fetchPart } from '../../ui/fetch-part.ts';
import { LINKED, type OwnTheme } from './replay.ts';

/** Runs drafts, files and linked code as themes. Only one that works reaches `onTheme`. */
export function useOwnTheme(
  own: OwnTheme | undefined,
  onTheme: (own: OwnTheme) => void,
  onFault: (why: string) => void,
) {
  const allDrafts = useDrafts();
  const [running, setRunning] = useState<string>();
  const [failed, setFailed] = useState<OwnTheme>();
  const inHand = useRef<AbortController>(undefined);
  // A run ends some renders after it began, and the game may have moved on.
  const latest = useRef({ onTheme, onFault });
  latest.current = { onTheme, onFault };

  function cancel() {
    inHand.current?.abort();
    setRunning(undefined);
    setFailed(undefined);
  }

  function begin(): AbortSignal {
    cancel();
    inHand.current = new AbortController();
    return inHand.current.signal;
  }

  async function run(name: string, gathered: Gathered<CodeFile>[], draft?: string) {
    const signal = begin();
    setRunning(name);
    const theme: OwnTheme = { name, draft, files: gathered.map(({ file }) => file) };
    try {
      theme.packed = packFiles(theme.files ?? []);
      const { runTheme } = await fetchPart('runs code', import('./run-theme.ts'));
      const recorded = await runTheme(toRun(gathered), signal);
      if (!signal.aborted) latest.current.onTheme({ ...theme, recorded });
    } catch (error) {
      if (signal.aborted) return;
      latest.current.onFault(`${name}: ${messageOf(error)}`);
      if (theme.draft || theme.packed) setFailed(theme);
    }
    if (!signal.aborted) setRunning(undefined);
  }

  function gatherDraft(id: string | undefined) {
    const draft = allDrafts?.find((other) => other.id === id);
    return draft && gather(draft, allDrafts ?? [], 'drafts');
  }

  function runDraft(id: string) {
    const gathered = gatherDraft(id);
    if (gathered) run(gathered[0].file.name, gathered, id);
    else onFault('This browser has no such draft. To share a draft, use Copy link, which carries its code.');
  }

  async function runFiles(picked: File[]) {
    const signal = begin();
    try {
      const files = await Promise.all(picked.map(readCodeFile));
      const main = mainFileOf(files);
      if (!signal.aborted) run(picked[files.indexOf(main)].name, gather(main, files, 'drop'));
    } catch (error) {
      if (!signal.aborted) latest.current.onFault(messageOf(error));
    }
  }

  function runLink() {
    if (own?.files) run(LINKED, gather(own.files[0], own.files, 'link'));
  }

  // The link's draft runs once it has been read, and again whenever the Studio changes it or what it imports.
  const draftCode = useMemo(
    () => allDrafts && codeOf(gatherDraft(own?.draft)?.map(({ file }) => file)),
    [allDrafts, own?.draft],
  );
  useEffect(() => {
    if (!own?.draft || draftCode === undefined) return;
    // Code that is put back as it was runs again, to clear the fault that it had in between.
    const isBehind = draftCode !== codeOf(own.files) || failed?.draft === own.draft || running !== undefined;
    if (draftCode === null ? !own.recorded : isBehind) runDraft(own.draft);
  }, [draftCode]);
  useEffect(() => () => inHand.current?.abort(), []);

  const drafts = useMemo(() => (allDrafts ?? []).filter(looksLikeTheme), [allDrafts]);
  return { drafts, running, failed, cancel, runDraft, runFiles, runLink };
}

function codeOf(files: readonly CodeFile[] | undefined): string | null {
  return files ? JSON.stringify(files.map(({ code }) => code)) : null;
}
