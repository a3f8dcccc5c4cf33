import { useEffect, useState } from 'preact/hooks';
import { notify } from '../ui/announcements.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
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
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="settings" />
        Settings
      </button>
      <Dialog title="Settings" open={isOpen} onClose={() => setOpen(false)}>
        <div class="settings-fields">
          {settings && fields.map(([key, Control]) => <Control key={key} settings={settings} change={change} />)}
        </div>
        <StoreFiles />
      </Dialog>
    </>
  );
}

/** Turns sound off, or on again, with one click. */
export function SoundButton() {
  const [settings, change] = useSettings();
  const isOn = settings?.sound ?? true;
  return (
    <button
      type="button"
      class="round"
      aria-label="Sound"
      aria-pressed={isOn}
      title={isOn ? 'Turn sound off' : 'Turn sound on'}
      onClick={() => change({ sound: !isOn })}
    >
      <Icon name={isOn ? 'sound' : 'silent'} />
    </button>
  );
}

/** Not shown in a browser that has no full screen. */
export function FullScreenButton() {
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const update = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', update);
    return () => document.removeEventListener('fullscreenchange', update);
  }, []);
  if (!document.fullscreenEnabled) return null;
  return (
    <button
      type="button"
      class="round"
      aria-label="Full screen"
      aria-pressed={isFull}
      title={isFull ? 'Leave full screen' : 'Full screen'}
      onClick={toggleFullScreen}
    >
      <Icon name={isFull ? 'shrink' : 'grow'} />
    </button>
  );
}

/** What the button does, for a page's shortcut. */
export function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => notify('This browser did not allow full screen.'));
}
