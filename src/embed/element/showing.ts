import { type PagePalette, pairOf } from '../../drawing/palette.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { StagePlayer } from '../../player/mount.ts';
import type { Player } from '../../player/player.ts';
import type { Look } from '../../spec/look.ts';
import { colorFrame, schemeAt } from './colors.ts';
import { connectControls } from './controls.ts';
import { connectFullScreen } from './full-screen.ts';
import { connectPrinting } from './printing.ts';
import { watchSight } from './sight.ts';

/** Plays a drawing in the element's frame, in the page's color scheme, until `signal` frees it all. */
export function showIn(
  frame: HTMLElement,
  drawing: Drawing,
  look: Look,
  palette: PagePalette,
  signal: AbortSignal,
): Player {
  const [probe, picture, bar] = ['.probe', '.picture', '.controls'].map(
    (selector) => frame.querySelector(selector) as HTMLElement,
  );
  const palettes = pairOf(palette);
  const scene = sceneOf(drawing, 'mount');
  frame.style.width = typeof look.width === 'string' ? look.width : `${look.width ?? scene.width}px`;
  frame.classList.toggle('see-through', !scene.background);
  const wanted = () => (look.palette === 'light' || look.palette === 'dark' ? look.palette : schemeAt(probe));
  let scheme = wanted();
  colorFrame(frame, bar, palettes[scheme]);
  const { animated, loop } = look;
  const player = new StagePlayer(picture, scene, { palette: palettes[scheme], animated, loop: animated && loop });

  function recolor(): void {
    if (wanted() === scheme) return;
    scheme = wanted();
    colorFrame(frame, bar, palettes[scheme]);
    const { time, playing } = player;
    player.show(scene, { palette: palettes[scheme], animated: false });
    player.seek(time);
    if (playing) player.play();
  }

  probe.addEventListener('transitionend', recolor, { signal });
  watchSight(frame, player, recolor, signal);
  connectFullScreen(frame, signal);
  connectControls(bar, player, scene, signal);
  // A dark background of the picture's own is printed too, and needs its light ink.
  const isDark = look.palette === 'dark' && scene.background?.kind === 'solid';
  connectPrinting(picture, scene, palettes[isDark ? 'dark' : 'light'], signal);
  signal.addEventListener('abort', () => {
    player.destroy();
    bar.hidden = true;
    frame.removeAttribute('style');
  });
  return player;
}
