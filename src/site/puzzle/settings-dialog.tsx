import { useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog.tsx';
import { Button } from '../ui/icon.tsx';
import { StoreFiles } from '../ui/store-files.tsx';
import { type Settings, useSettings } from './settings.ts';
import { FIELDS } from './settings-fields.tsx';
import './settings-dialog.css';

/** Opens the settings, or `only` those that a page uses. Each change is kept as it is made. */
export function SettingsButton({ only }: { only?: readonly (keyof Settings)[] }) {
  const [settings, change] = useSettings();
  const [isOpen, setOpen] = useState(false);
  const fields = Object.entries(FIELDS).filter(([key]) => !only || only.includes(key as keyof Settings));
  return (
    <>
      <Button icon="settings" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Settings
      </Button>
      <Dialog title="Settings" open={isOpen} onClose={() => setOpen(false)}>
        <div class="settings-fields">
          {settings && fields.map(([key, Control]) => <Control key={key} settings={settings} change={change} />)}
        </div>
        <StoreFiles />
      </Dialog>
    </>
  );
}
