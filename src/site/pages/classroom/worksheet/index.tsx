import { useState } from 'preact/hooks';
import { Alert } from '../../../ui/alert.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Difficulty } from './form.ts';

type Maker = typeof import('./maker.tsx').Maker;

/** Opens the dialog that makes and prints a worksheet. Its code is fetched at the first click. */
export function WorksheetButton({ difficulty }: { difficulty?: Difficulty }) {
  const [isOpen, setOpen] = useState(false);
  const [loaded, setLoaded] = useState<{ Maker?: Maker; hasFailed?: boolean }>({});
  const open = () => {
    setOpen(true);
    import('./maker.tsx').then(
      ({ Maker }) => setLoaded({ Maker }),
      () => setLoaded({ hasFailed: true }),
    );
  };
  return (
    <>
      <button type="button" onClick={open}>
        Print worksheet
      </button>
      <Dialog title="Print worksheet" class="worksheet-dialog" open={isOpen} onClose={() => setOpen(false)}>
        {loaded.Maker && <loaded.Maker difficulty={difficulty} />}
        {loaded.hasFailed && (
          <Alert message="The worksheet maker did not load. Check the connection, then reload the page." />
        )}
      </Dialog>
    </>
  );
}
