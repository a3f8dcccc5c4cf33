import { useLayoutEffect, useState } from 'preact/hooks';

/** A module that is fetched once it is wanted. If that fails, the page does without it. */
export function useLazy<Module>(isWanted: boolean, load: () => Promise<Module>): Module | undefined {
  const [module, setModule] = useState<Module>();
  useLayoutEffect(() => {
    if (isWanted) load().then(setModule, console.warn);
  }, [isWanted]);
  return isWanted ? module : undefined;
}
