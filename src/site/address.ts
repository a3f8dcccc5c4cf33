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

/** Records what the page shows now. After a `'push'`, Back leads to what it showed before. */
export function writeAddress(path: string, query: Query, how: 'push' | 'replace' = 'replace'): void {
  const link = linkTo(path, query);
  // A page that the reader has just left must not pull the address back.
  if (link === location.hash || readAddress().path !== path) return;
  history[`${how}State`](history.state, '', link);
}
