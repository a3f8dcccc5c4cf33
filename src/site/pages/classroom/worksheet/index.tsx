import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Sheet } from '../../../../diagrams/sheet.ts';
import { drawWorksheet, drawWorksheetPage, pageCount } from '../../../../diagrams/worksheet.ts';
import { toSVG } from '../../../../render/svg/to-svg.ts';
import { type Failure, FailureAlert, useAnswer } from '../../../puzzle/solver/use-solver.tsx';
import { Button } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { svgAddress } from '../../../ui/files.tsx';
import { Fields } from './fields.tsx';
import { type Difficulty, type Faults, type Form, fieldsOf, freshForm, readForm } from './form.ts';
import './worksheet.css';

/** Opens the dialog that makes and prints a worksheet. */
export function WorksheetButton({ difficulty }: { difficulty: Difficulty }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Print worksheet</Button>
      <Dialog title="Print worksheet" class="worksheet-dialog" open={isOpen} onClose={() => setOpen(false)}>
        <Maker difficulty={difficulty} />
      </Dialog>
    </>
  );
}

/** Outlives the dialog, so that it opens again on the same sheet, whose answers may be wanted next. */
let last: { form: Form; difficulty: Difficulty } | undefined;

/** A difficulty that the lesson has taken since goes into the form. */
function openingForm(difficulty: Difficulty): Form {
  if (!last) return freshForm(difficulty);
  const isSame = JSON.stringify(difficulty) === JSON.stringify(last.difficulty);
  return isSame ? last.form : { ...last.form, ...fieldsOf(difficulty) };
}

/** The worksheet's options, beside a preview of its pages. */
function Maker({ difficulty }: { difficulty: Difficulty }) {
  const [form, setForm] = useState(() => openingForm(difficulty));
  const [wantedPage, setPage] = useState(0);
  const { sheet, faults, failure } = useSheet(form);
  const print = usePrinter(sheet);
  useLayoutEffect(() => {
    last = { form, difficulty };
  }, [form]);
  const pages = sheet ? pageCount(sheet) : 1;
  const page = Math.min(wantedPage, pages - 1);
  const picture = useMemo(() => {
    if (!sheet) return undefined;
    const drawing = drawWorksheetPage(sheet, page);
    return { src: svgAddress(toSVG(drawing)), alt: drawing.description };
  }, [sheet, page]);
  const isDealing = !sheet && !failure && Object.keys(faults).length === 0;
  const waiting = isDealing ? 'Dealing…' : 'No sheet yet';
  const turn = (name: 'previous' | 'next', label: string, by: number) => (
    <Button
      icon={name}
      class="round"
      aria-label={label}
      disabled={pages === 1}
      onClick={() => setPage((page + by + pages) % pages)}
    />
  );
  return (
    <div class="worksheet">
      <div class="worksheet-fields">
        <Fields form={form} faults={faults} onChange={(changes) => setForm((old) => ({ ...old, ...changes }))} />
        <p class="worksheet-note">To make a sheet again, type the seed and choose the options at its foot.</p>
        <FailureAlert failure={failure} />
        <Button class="primary" disabled={!sheet} onClick={print}>
          Print
        </Button>
      </div>
      <div class="worksheet-preview">
        <div class="worksheet-page">{picture && <img src={picture.src} alt={picture.alt} />}</div>
        <div class="row">
          {turn('previous', 'Previous page', -1)}
          <p role="status">{sheet ? `Page ${page + 1} of ${pages}` : waiting}</p>
          {turn('next', 'Next page', 1)}
        </div>
      </div>
    </div>
  );
}

/** The sheet that the form asks for, once the worker has dealt and solved it. Never one that it asked for earlier. */
function useSheet(form: Form): { sheet?: Sheet; faults: Faults; failure?: Failure } {
  const { seed, options, faults } = readForm(form);
  const { answer, failure } = useAnswer(
    'solvedWorksheet',
    Object.keys(faults).length === 0 ? [seed, options] : undefined,
  );
  const sheet = useMemo(() => {
    if (!answer) return undefined;
    const { title, paper, lines } = form;
    const answers = form.answers === 'none' ? undefined : { place: form.answers, workings: answer.workings };
    const { difficulty, large } = options;
    return { seed, puzzles: answer.puzzles, difficulty, large, title, paper, lines, answers };
  }, [answer, form]);
  return { sheet, faults, failure };
}

/** Gives a function that prints the sheet and nothing else. The browser's own Print does the same meanwhile. */
function usePrinter(sheet: Sheet | undefined): () => void {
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
