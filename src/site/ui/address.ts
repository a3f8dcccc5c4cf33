import type { FunctionComponent } from 'preact';

/** Keys that are undefined are left out of the address. */
export type Query = Record<string, string | number | boolean | undefined>;

/** The page and its query, from an address such as `#/replay?seed=42`. */
export function readAddress(): { path: string; query: URLSearchParams } {
  const [path, ...query] = location.hash.slice(1).split('?');
  return { path: `/${path.split('/').filter(Boolean).join('/')}`, query: new URLSearchParams(query.join('?')) };
}

export function linkTo(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return given.length > 0 ? `#${path}?${new URLSearchParams(given)}` : `#${path}`;
}

/** `linkTo` as a whole address, to give to someone else. */
export function fullLinkTo(path: string, query: Query): string {
  return new URL(linkTo(path, query), location.href).href;
}

/**
 * Safari throws if an address changes 100 times in 10 seconds, as it could in typing or scrubbing. So only this many
 * are written at once, and the rest wait for a pause. Times are in milliseconds.
 */
const [MOST_AT_ONCE, PERIOD, PAUSE] = [50, 10_000, 250];

let writeTimes: number[] = [];
let waiting: ReturnType<typeof setTimeout> | undefined;
let [hashShown, isPushDue] = ['', false];

/** The shell is about to show the page for this address. A link makes an entry with no state, and Back finds one with. */
export function adoptAddress(): void {
  clearTimeout(waiting);
  [hashShown, isPushDue] = [location.hash, false];
  if (!history.state) history.replaceState({ wasShown: true }, '');
}

/** Records what the page shows now. After a `'push'`, Back leads to what it showed before. */
export function writeAddress(path: string, query: Query, how: 'push' | 'replace' = 'replace'): void {
  const link = linkTo(path, query);
  function write(): void {
    // A page that the reader has just left must not pull the address back.
    if (link !== hashShown && location.hash === hashShown && readAddress().path === path) {
      history[isPushDue ? 'pushState' : 'replaceState'](history.state, '', link);
      writeTimes.push(performance.now());
      hashShown = location.hash;
    }
    isPushDue = false;
  }
  clearTimeout(waiting);
  isPushDue ||= how === 'push';
  writeTimes = writeTimes.filter((time) => time > performance.now() - PERIOD);
  if (writeTimes.length < MOST_AT_ONCE) write();
  else waiting = setTimeout(write, PAUSE);
}

/** A page starts afresh from its query whenever the reader follows a link or goes back. */
export type Page = FunctionComponent<{ query: URLSearchParams }>;
