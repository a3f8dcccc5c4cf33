// Web storage is written at once, so no reload can cut a note off, as it can a write to the database.

/** `sessionStorage` is each tab's own. They go by name, since a browser that refuses one throws at its mention. */
type Area = 'localStorage' | 'sessionStorage';

export function writeNote(key: string, text: string, area: Area = 'localStorage'): void {
  unlessRefused(() => globalThis[area].setItem(key, text));
}

/** Empty if there is none. */
export function readNote(key: string, area: Area = 'localStorage'): string {
  return unlessRefused(() => globalThis[area].getItem(key)) ?? '';
}

/** What `parse` makes of a note's JSON. It is undefined if there is none, or `parse` throws. */
export function readJSON<Value>(key: string, area: Area, parse: (json: unknown) => Value): Value | undefined {
  return unlessRefused(() => parse(JSON.parse(readNote(key, area))));
}

export function removeNote(key: string): void {
  unlessRefused(() => localStorage.removeItem(key));
}

export function noteKeys(prefix: string): string[] {
  return (unlessRefused(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}

/** Notes are a second net. Where the browser refuses them, the work itself still goes ahead. */
function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
