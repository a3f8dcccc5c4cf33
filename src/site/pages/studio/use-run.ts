import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type RunResult, Sandbox } from '../../sandbox/sandbox.ts';
import { errorsOf } from './findings.ts';
import { type Picture, pictureAfter } from './picture.ts';

/** In milliseconds. Half a word is nearly always an error, so errors wait longer than pictures do. */
const PAUSE = { beforeRun: 60, beforeError: 500 };

interface Run {
  key: string;
  result?: RunResult;
  picture?: Picture;
}

/** Runs the code whenever it changes. A new `key` is another file, which inherits no picture. */
export function useRun(key: string, code: string | undefined): Omit<Run, 'key'> {
  const [sandbox] = useState(() => new Sandbox());
  const [run, setRun] = useState<Run>();
  useEffect(() => () => sandbox.destroy(), []);

  useLayoutEffect(() => {
    if (code === undefined) return;
    const isEdit = run?.key === key;
    let isCurrent = true;
    let timer = setTimeout(start, isEdit ? PAUSE.beforeRun : 0);
    async function start() {
      const result = await sandbox.run(code as string, { trace: true });
      if (!isCurrent) return;
      const show = () =>
        setRun((last) => ({
          key,
          result,
          picture: pictureAfter(last?.key === key ? last.picture : undefined, result),
        }));
      if (isEdit && errorsOf(result).length > 0) timer = setTimeout(show, PAUSE.beforeError);
      else show();
    }
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key, code]);

  return run?.key === key ? run : {};
}
