import { useState } from 'preact/hooks';
import { useSettings } from '../../../puzzle/settings.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Difficulty } from './form.ts';

type Maker = typeof import('./maker.tsx').Maker;

/** Opens the dialog that makes and prints a worksheet. Its code is fetched at the first click. */
export function WorksheetButton({ difficulty }: { difficulty?: Difficulty | 'custom' }) {
  const [settings] = useSettings();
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
        {loaded.Maker && <loaded.Maker difficulty={difficulty === 'custom' ? settings?.range : difficulty} />}
        {loaded.hasFailed && (
          <p class="error" role="alert">
            The worksheet maker did not load. Check the connection, then reload the page.
          </p>
        )}
      </Dialog>
    </>
  );
}
