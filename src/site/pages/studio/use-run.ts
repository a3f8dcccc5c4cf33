import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../../drawing/scene.ts';
import type { Sandbox } from '../../../run/browser/sandbox.ts';
import type { RunFile, RunResult } from '../../../run/job.ts';
import { isPython } from '../../code-files/code-file.ts';
import { errorsOf, isForImport } from './findings.ts';
import { type Picture, pictureAfter, scenesOf } from './picture.ts';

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
}

const sources = new WeakMap<Scene, readonly RunFile[]>();

/** The files as they were when they drew this. Each part of a picture may be from another run. */
export function filesThatDrew(scene: Scene): readonly RunFile[] {
  return sources.get(scene) ?? [];
}

/**
 * Runs the files whenever their code or the seed changes. They are undefined while they may not run.
 * A new `key` is another opening, which inherits no picture.
 */
export function useRun(
  key: string,
  runnable: RunFile[] | undefined,
  sandbox?: Sandbox,
  seed?: string,
): Omit<Run, 'key'> {
  const [run, setRun] = useState<Run>();
  const latest = useRef({ key, files: runnable });
  if (runnable || latest.current.key !== key) latest.current = { key, files: runnable };
  const { files } = latest.current;
  // A new name alone changes no picture.
  const code = JSON.stringify(files?.map(({ code, imports }) => [code, imports]));

  useLayoutEffect(() => {
    if (!files || !sandbox) return;
    const isEdit = run?.key === key;
    let isCurrent = true;
    const pause = isPython(files[0]) ? PAUSE_BEFORE_PYTHON : PAUSE.beforeRun;
    let timer = setTimeout(start, isEdit ? pause : 0);
    async function start() {
      timer = setTimeout(() => setRun((last) => last && { ...last, isSlow: true }), PAUSE.beforeSlow);
      const result = await (sandbox as Sandbox).run(files as RunFile[], { trace: true, seed });
      if (!isCurrent) return;
      clearTimeout(timer);
      for (const scene of scenesOf(result)) sources.set(scene, files as RunFile[]);
      const show = () =>
        setRun((last) => ({
          key,
          result,
          ran: files,
          picture: pictureAfter(last?.key === key && !isForImport(result) ? last.picture : undefined, result),
        }));
      if (isEdit && errorsOf(result).length > 0) timer = setTimeout(show, PAUSE.beforeError);
      else show();
    }
    return () => {
      isCurrent = false;
      sandbox.cancel();
      clearTimeout(timer);
    };
  }, [key, code, sandbox, seed]);

  return run?.key === key ? run : {};
}
