import { useEffect, useState } from 'preact/hooks';
import { notify } from '../../ui/announcements.tsx';
import { Icon } from '../../ui/icon.tsx';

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
