import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { drawWorksheetPage, pageCount } from '../../../../diagrams/worksheet.ts';
import { toSVG } from '../../../../render/svg/to-svg.ts';
import { FailureAlert } from '../../../puzzle/solver/failure.tsx';
import { Button } from '../../../ui/icon.tsx';
import { svgAddress } from '../../../ui/svg-address.ts';
import { Fields } from './fields.tsx';
import { type Difficulty, type Form, fieldsOf, freshForm } from './form.ts';
import { usePrinter } from './use-printer.ts';
import { useSheet } from './use-sheet.ts';
import './worksheet.css';

/** Outlives the dialog, so that it opens again on the same sheet, whose answers may be wanted next. */
let last: { form: Form; difficulty: Difficulty } | undefined;

/** A difficulty that the lesson has taken since goes into the form. */
function openingForm(difficulty: Difficulty): Form {
  if (!last) return freshForm(difficulty);
  const isSame = JSON.stringify(difficulty) === JSON.stringify(last.difficulty);
  return isSame ? last.form : { ...last.form, ...fieldsOf(difficulty) };
}

/** The worksheet's options, beside a preview of its pages. */
export function Maker({ difficulty }: { difficulty: Difficulty }) {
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
