import { useLayoutEffect } from 'preact/hooks';

/** Listens for as long as the component lasts, always with its latest `listener`. */
export function useEvent<Kind extends Event>(
  target: EventTarget,
  types: string[],
  listener: (event: Kind) => void,
): void {
  useLayoutEffect(() => {
    const done = new AbortController();
    for (const type of types) target.addEventListener(type, listener as EventListener, { signal: done.signal });
    return () => done.abort();
  });
}
