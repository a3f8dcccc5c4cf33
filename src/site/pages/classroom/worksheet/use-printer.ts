import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sheet } from '../../../../diagrams/sheet.ts';
import { drawWorksheet } from '../../../../diagrams/worksheet.ts';
import { toSVG } from '../../../../render/svg/to-svg.ts';

/** Gives a function that prints the sheet and nothing else. The browser's own Print does the same meanwhile. */
export function usePrinter(sheet: Sheet | undefined): () => void {
  const layOut = useRef(() => {});
  useLayoutEffect(() => {
    if (!sheet) return;
    const printout = Object.assign(document.createElement('div'), { className: 'worksheet-printout' });
    // A long sheet takes a moment to draw, so it waits until it is wanted.
    const fill = (): void => {
      if (printout.isConnected) return;
      const pages = drawWorksheet(sheet).map((page) => toSVG(page));
      printout.innerHTML = pages.join('');
      document.body.append(printout);
      // Firefox prints a copy of the page, and would take it before each <use> had found its letter.
      printout.getBoundingClientRect();
    };
    layOut.current = fill;
    addEventListener('beforeprint', fill);
    return () => {
      removeEventListener('beforeprint', fill);
      printout.remove();
    };
  }, [sheet]);
  return () => {
    layOut.current();
    window.print();
  };
}
