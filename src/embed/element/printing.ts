import type { Palette } from '../../drawing/palette.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { toSVG } from '../../render/svg/to-svg.ts';

/** When the page is printed, puts the finished picture beside the stage, for the style sheet to show in its place. */
export function connectPrinting(picture: HTMLElement, drawing: Drawing, palette: Palette, signal: AbortSignal): void {
  const view = picture.ownerDocument.defaultView;
  const sheet = () => picture.querySelector(':scope > svg');

  function prepare(): void {
    if (sheet()) return;
    // Inline and in one palette, it is neither an image nor a style, so no Content Security Policy refuses it.
    picture.insertAdjacentHTML('beforeend', toSVG(drawing, { palette }));
    // Firefox fills in each <use> when it next lays the page out, and would print it empty.
    picture.getBoundingClientRect();
  }

  view?.addEventListener('beforeprint', prepare, { signal });
  // A program that makes a PDF may switch the page to print with no such event, even before it loads.
  const paper = view?.matchMedia?.('print');
  paper?.addEventListener('change', prepare, { signal });
  if (paper?.matches) prepare();
  signal.addEventListener('abort', () => sheet()?.remove());
}
