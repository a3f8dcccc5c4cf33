import { useState } from 'preact/hooks';
import { notify } from '../../ui/announcements.tsx';
import { Button } from '../../ui/icon.tsx';
import { useEvent } from '../../ui/use-event.ts';

/** Not shown in a browser that has no full screen. */
export function FullScreenButton() {
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useEvent(document, ['fullscreenchange'], () => setFull(Boolean(document.fullscreenElement)));
  if (!document.fullscreenEnabled) return null;
  return (
    <Button
      icon={isFull ? 'shrink' : 'grow'}
      class="round"
      aria-label="Full screen"
      aria-pressed={isFull}
      title={isFull ? 'Leave full screen' : 'Full screen'}
      onClick={toggleFullScreen}
    />
  );
}

/** What the button does, for a page's shortcut. */
export function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => notify('This browser did not allow full screen.'));
}
