import { useEffect, useMemo, useState } from 'preact/hooks';
import { TurtleboardError } from '../../../error.ts';
import { Sandbox } from '../../../run/browser/sandbox.ts';

const NOT_LOADED = 'Python did not load. Check the connection and try again, or reload the page.';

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
    import('../../../run/browser/start-python.ts')
      .then(({ startPython }) => startPython(onShare, loading.signal))
      .then((sandbox) => setPython({ sandbox }))
      .catch((error) => {
        loading.abort();
        setPython({ fault: error instanceof TurtleboardError ? error.message : NOT_LOADED });
      });
    return () => loading.abort();
  }, [wanted.has(true), tries]);

  return { ...(isPython ? python : { sandbox: script }), retry: () => setTries(tries + 1) };
}
