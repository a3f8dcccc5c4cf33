import type { Drawing } from '../../drawing/scene.ts';
import { mount } from '../../player/mount.ts';
import type { Player } from '../../player/player.ts';
import type { Look } from '../../spec/look.ts';
import { connectControls } from './controls.ts';

/** Plays a drawing in the element's frame, in the page's color scheme, until `signal` frees it all. */
export function showIn(frame: HTMLElement, drawing: Drawing, look: Look, signal: AbortSignal): Player {
  const [probe, picture, bar] = ['.probe', '.picture', '.controls'].map(
    (selector) => frame.querySelector(selector) as HTMLElement,
  );
  frame.style.width = typeof look.width === 'string' ? look.width : `${look.width ?? drawing.width}px`;
  frame.style.colorScheme = look.palette === 'auto' ? '' : (look.palette ?? '');
  // No call gives the scheme in use, or tells of a change. A light-dark() color and its transition do both.
  const scheme = () => (getComputedStyle(probe).color === 'rgb(255, 255, 255)' ? 'dark' : 'light');
  let palette: 'light' | 'dark' = look.palette === 'light' || look.palette === 'dark' ? look.palette : scheme();
  const player = mount(picture, drawing, { palette, animated: look.animated, loop: look.animated && look.loop });

  function recolor(): void {
    if (scheme() === palette || (look.palette ?? 'auto') !== 'auto') return;
    palette = scheme();
    const { time, playing } = player;
    player.show(drawing, { palette, animated: false });
    player.seek(time);
    if (playing) player.play();
  }

  // Out of sight it waits, so a long page stays idle and its reader sees each picture from the start.
  let isWaiting = false;
  const sight = new IntersectionObserver((changes) => {
    const isSeen = changes.at(-1)?.isIntersecting;
    recolor();
    if (isSeen && isWaiting) player.play();
    isWaiting = !isSeen && (isWaiting || player.playing);
    if (isWaiting) player.pause();
  });
  sight.observe(frame);
  probe.addEventListener('transitionend', recolor, { signal });
  connectControls(bar, player, drawing, signal);
  signal.addEventListener('abort', () => {
    sight.disconnect();
    player.destroy();
    bar.hidden = true;
    frame.removeAttribute('style');
  });
  return player;
}
