// A reload cuts off an IndexedDB write that is under way. localStorage writes at once, so a save is noted there first.

export function writeNote(key: string, value: unknown): void {
  attempt(() => localStorage.setItem(key, JSON.stringify(value)));
}

/** Undefined if there is none, or if `parse` throws. */
export function readNote<Value>(key: string, parse: (value: unknown) => Value): Value | undefined {
  return attempt(() => parse(JSON.parse(localStorage.getItem(key) ?? '')));
}

export function removeNote(key: string): void {
  attempt(() => localStorage.removeItem(key));
}

export function noteKeys(prefix: string): string[] {
  return (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}

/** Notes are a second net. Where the browser refuses them, the save itself still goes ahead. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
