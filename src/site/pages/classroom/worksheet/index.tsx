import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog.tsx';
import { Button } from '../../../ui/icon.tsx';
import type { Difficulty } from './form.ts';
import { Maker } from './maker.tsx';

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
