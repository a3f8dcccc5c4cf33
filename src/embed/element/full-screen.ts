const FACES = {
  enter: { label: 'Full screen', icon: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5' },
  leave: { label: 'Leave full screen', icon: 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4' },
};

/** Makes the frame's button and the F key fill the screen with it, until `signal` stops them. */
export function connectFullScreen(frame: HTMLElement, signal: AbortSignal): void {
  const button = frame.querySelector('.full') as HTMLElement;
  const page = frame.ownerDocument;
  // An iPhone has no full screen for an element, and an <iframe> may be refused it.
  button.hidden = !page.fullscreenEnabled;
  if (button.hidden) return;
  const isFull = (): boolean => frame.matches(':fullscreen');

  function refresh(): void {
    const { label, icon } = isFull() ? FACES.leave : FACES.enter;
    button.title = label;
    button.setAttribute('aria-label', label);
    button.querySelector('path')?.setAttribute('d', icon);
  }

  function toggle(): void {
    // A refusal leaves all as it was, and the browser has said why in its console.
    (isFull() ? page.exitFullscreen() : frame.requestFullscreen()).catch(() => {});
  }

  function onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const isF = event.key.toLowerCase() === 'f';
    // A slide show around the picture has its own uses for these keys, and would keep them from the button.
    if (isF || (event.target === button && [' ', 'Enter'].includes(event.key))) event.stopPropagation();
    if (isF && !event.repeat) toggle();
  }

  button.addEventListener('click', toggle, { signal });
  frame.addEventListener('keydown', onKey, { signal });
  frame.addEventListener('fullscreenchange', refresh, { signal });
  refresh();
}
