// A browser may clear a site's storage when it needs room, and Safari does after seven days without a visit.

const listeners = new Set<(isPersistent: boolean) => void>();
let hasAsked = false;

/** Asks once a visit. Firefox puts the question to the user, so call it when there is something of theirs to keep. */
export async function askToPersist(): Promise<void> {
  if (hasAsked || !globalThis.navigator?.userActivation?.hasBeenActive) return;
  hasAsked = true;
  if (await navigator.storage?.persist().catch(() => false)) for (const listener of listeners) listener(true);
}

/** Tells whether the browser has agreed to keep the storage, now and when it does. Returns the way to stop. */
export function watchPersistence(listener: (isPersistent: boolean) => void): () => void {
  listeners.add(listener);
  navigator.storage?.persisted().then(listener, () => listener(false));
  return () => listeners.delete(listener);
}
