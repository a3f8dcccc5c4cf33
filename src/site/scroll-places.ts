// A page is made after its address changes, which is too late for the browser to scroll it back by itself.

const places = new Map<string, number>();

history.scrollRestoration = 'manual';

/** Notes how far down the reader left a page, and gives where the next one starts: at its old place after Back. */
export function changePlace({ oldURL, newURL }: HashChangeEvent): number {
  places.set(oldURL, scrollY);
  return history.state?.wasShown ? (places.get(newURL) ?? 0) : 0;
}
