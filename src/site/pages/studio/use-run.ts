import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../../drawing/scene.ts';
import type { Dialog } from '../../../editor/answers.tsx';
import { errorsOf, isBlank } from '../../../editor/findings.ts';
import type { Answer } from '../../../python/job.ts';
import { Sandbox } from '../../../run/browser/sandbox.ts';
import type { RunFile, RunResult } from '../../../run/job.ts';
import { isPython } from '../../code-files/code-file.ts';
import { fetchPart } from '../../ui/fetch-part.ts';
import { type Picture, pictureAfter, scenesOf } from './views/picture.ts';

/** In milliseconds. Half a word is nearly always an error, so errors wait longer than pictures do. */
const PAUSE = { beforeRun: 60, beforeError: 500, beforeSlow: 2000 };
/** Keys come faster than Python's workers can be replaced, so its runs wait for a gap in the typing. */
const PAUSE_BEFORE_PYTHON = 150;

interface Run {
  key: string;
  result?: RunResult;
  /** The files that gave the result. */
  ran?: RunFile[];
  picture?: Picture;
  /** A newer run has been going for a while. */
  isSlow?: boolean;
  /** What the result was given, with its own code and seed. */
  given?: Given;
}

/** The answers to a program's questions. They outlast an edit, for as long as the same questions are asked. */
interface Given {
  key: string;
  /** The code and seed that asked for the last of them. */
  source: string;
  answers: Required<Answer>[];
}

const NO_ANSWERS: Given['answers'] = [];

const sources = new WeakMap<Scene, readonly RunFile[]>();

/** The files as they were when they drew this. Each part of a picture may be from another run. */
export function filesThatDrew(scene: Scene): readonly RunFile[] {
  return sources.get(scene) ?? [];
}

/**
 * Runs the files whenever their code, the seed or an answer changes. They are undefined while they may not run.
 * A new `key` is another opening, which inherits no picture.
 */
export function useRun(
  key: string,
  runnable: RunFile[] | undefined,
  sandbox?: Sandbox,
  seed?: string,
): Omit<Run, 'key' | 'given'> & { dialog?: Dialog } {
  const [run, setRun] = useState<Run>();
  const latest = useRef({ key, files: runnable });
  if (runnable || latest.current.key !== key) latest.current = { key, files: runnable };
  const { files } = latest.current;
  // A new name alone changes no picture.
  const code = JSON.stringify(files?.map(({ code, imports }) => [code, imports]));
  const source = `${seed} ${code}`;
  const [lastGiven, setGiven] = useState<Given>();
  const given = lastGiven?.key === key ? lastGiven : undefined;

  useLayoutEffect(() => {
    if (!files || !sandbox) return;
    const isEdit = run?.key === key;
    let isCurrent = true;
    const pause = isPython(files[0]) ? PAUSE_BEFORE_PYTHON : PAUSE.beforeRun;
    let timer = setTimeout(start, isEdit ? pause : 0);
    async function start() {
      timer = setTimeout(() => setRun((last) => last && { ...last, isSlow: true }), PAUSE.beforeSlow);
      // A prompt may tell the time, so its words are held to only when the program has changed.
      const answers = (given?.answers ?? NO_ANSWERS).map((answer) =>
        given?.source === source ? { text: answer.text } : answer,
      );
      const result = await (sandbox as Sandbox).run(files as RunFile[], { trace: true, seed, answers });
      if (!isCurrent) return;
      clearTimeout(timer);
      for (const scene of scenesOf(result)) sources.set(scene, files as RunFile[]);
      const show = () =>
        setRun((last) => ({
          key,
          result,
          ran: files,
          given: { key, source, answers: given?.answers ?? NO_ANSWERS },
          picture: pictureAfter(last?.key === key && !isBlank(result) ? last.picture : undefined, result),
        }));
      if (isEdit && errorsOf(result).length > 0) timer = setTimeout(show, PAUSE.beforeError);
      else show();
    }
    return () => {
      isCurrent = false;
      sandbox.cancel();
      clearTimeout(timer);
    };
  }, [key, code, sandbox, seed, given]);

  if (run?.key !== key || !run.given) return {};
  const [asked, question] = [run.given, run.result?.error?.question];
  const taken = asked.answers.slice(0, run.result?.progress?.answered ?? 0);
  const dialog: Dialog = {
    question,
    taken: taken.map(({ text }) => text),
    isBusy: asked.answers !== (given?.answers ?? NO_ANSWERS),
    answer: (text) => setGiven({ ...asked, answers: [...taken, { prompt: question ?? '', text }] }),
    restart: () => setGiven(undefined),
  };
  return { ...run, dialog };
}

/** Python's sandbox has first to be downloaded and started. Until then there is a `share` from 0 to 1, or a `fault`. */
export interface Loading {
  sandbox?: Sandbox;
  share?: number;
  fault?: string;
  retry(): void;
}

/** The sandbox for a language. Each is made when it is first wanted, and stays until the page is left. */
export function useSandbox(isPython: boolean): Loading {
  const wanted = useMemo(() => new Set<boolean>(), []).add(isPython);
  const script = useMemo(() => (wanted.has(false) ? new Sandbox() : undefined), [wanted.has(false)]);
  const [python, setPython] = useState<Omit<Loading, 'retry'>>({});
  const [tries, setTries] = useState(0);
  useEffect(() => () => script?.destroy(), [script]);
  useEffect(() => () => python.sandbox?.destroy(), [python.sandbox]);

  useEffect(() => {
    if (!wanted.has(true)) return;
    const loading = new AbortController();
    const onShare = (share: number) => loading.signal.aborted || setPython({ share });
    onShare(0);
    fetchPart('runs Python', import('../../../run/browser/start-python.ts'))
      .then(({ startPython }) => startPython({ onShare, signal: loading.signal }))
      .then((sandbox) => setPython({ sandbox }))
      .catch((error) => {
        loading.abort();
        setPython({ fault: error.message });
      });
    return () => loading.abort();
  }, [wanted.has(true), tries]);

  return { ...(isPython ? python : { sandbox: script }), retry: () => setTries(tries + 1) };
}
