import type { StagePlayer } from '../../player/mount.ts';

/** No event tells of a change to a CSS transform around the picture, so it is measured this often. */
const MEASURE_MS = 250;

/**
 * Out of sight a player waits, so a long page stays idle and its reader sees each picture from the start. In sight it
 * is kept sharp. `onChange` is called as it comes and goes.
 */
export function watchSight(frame: HTMLElement, player: StagePlayer, onChange: () => void, signal: AbortSignal): void {
  let isWaiting = false;
  let timer: ReturnType<typeof setInterval> | undefined;
  const sight = new IntersectionObserver((changes) => {
    const isSeen = changes.at(-1)?.isIntersecting;
    onChange();
    clearInterval(timer);
    if (isSeen) {
      player.sharpen();
      timer = setInterval(() => player.sharpen(), MEASURE_MS);
    }
    if (isSeen && isWaiting) player.play();
    isWaiting = !isSeen && (isWaiting || player.playing);
    if (isWaiting) player.pause();
  });
  sight.observe(frame);
  signal.addEventListener('abort', () => {
    sight.disconnect();
    clearInterval(timer);
  });
}
