import { Button } from '../ui/icon.tsx';
import { useSettings } from './settings.ts';

/** Turns sound off, or on again, with one click. */
export function SoundButton() {
  const [settings, change] = useSettings();
  const isOn = settings?.sound ?? true;
  return (
    <Button
      icon={isOn ? 'sound' : 'silent'}
      class="round"
      aria-label="Sound"
      aria-pressed={isOn}
      title={isOn ? 'Turn sound off' : 'Turn sound on'}
      onClick={() => change({ sound: !isOn })}
    />
  );
}
