// Safari freezes a page that is left, for Back. A transaction frozen with it would lock out every other page.

const underWay = new Set<Pick<IDBTransaction, 'abort'>>();

/** Settles when a page that has been left is shown again. No transaction may begin before then. */
export let thaw: Promise<unknown> | undefined;

/** If the page is left before this is done, it is given up. The journal has its save, and Back loads the page afresh. */
export function giveUpOnLeaving(transaction: Pick<IDBTransaction, 'abort'> & { done: Promise<void> }): void {
  const forget = () => underWay.delete(transaction);
  underWay.add(transaction);
  transaction.done.then(forget, forget);
}

globalThis.addEventListener?.('pagehide', ({ persisted }) => {
  if (!persisted) return;
  thaw = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const transaction of underWay) {
    try {
      transaction.abort();
      thaw.then(() => location.reload());
    } catch {
      // It is already being written, and needs the page no more.
    }
  }
});
