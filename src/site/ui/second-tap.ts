// The second half of a double tap or click must not press whatever the first half has put in its place.

/** In milliseconds: longer than a slow double click, and shorter than it takes to read a new screen. */
const SECOND_TAP = 700;

/**
 * Covers the place of a pressed control for a moment, if the control goes, moves or becomes another.
 * Within `data-quick`, as on a pad of tiles, a next press at the same place is meant.
 */
export function guardSecondTaps(): void {
  let stopWatching = () => {};
  const watch = ({ target, detail, clientX, clientY }: MouseEvent) => {
    const control = (target as Element).closest?.('button, a[href], summary');
    // A key's click has no count.
    if (!control || detail === 0) return;
    stopWatching();
    const [place, name] = [control.getBoundingClientRect(), nameOf(control)];
    const pad = control.closest('[data-quick]');
    const cover = coverFor(place);
    const watcher = new MutationObserver(() => {
      // A modal dialog lies over all that is outside it.
      const top = document.querySelector('dialog:modal') ?? document.body;
      const under = document.elementFromPoint(clientX, clientY);
      const isSame = pad ? pad.contains(under) : control.contains(under) && nameOf(control) === name;
      if (!isSame && cover.parentNode !== top) top.append(cover);
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    const wait = document.documentElement.animate(null, SECOND_TAP);
    wait.onfinish = stopWatching = () => {
      watcher.disconnect();
      cover.remove();
    };
  };
  addEventListener('click', watch, { capture: true });
}

function nameOf(control: Element): string | null {
  return control.getAttribute('aria-label') ?? control.textContent;
}

function coverFor({ left, top, width, height }: DOMRect): HTMLElement {
  const cover = document.createElement('div');
  cover.className = 'tap-cover';
  Object.assign(cover.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  // The focus stays where the first press put it.
  cover.onmousedown = (event) => event.preventDefault();
  return cover;
}
