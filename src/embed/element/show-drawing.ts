import { spellingOf } from '../../drawing/paint.ts';
import { colorResolver, type PagePalette, type Palette, pairOf } from '../../drawing/palette.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { StagePlayer } from '../../player/mount.ts';
import type { Player } from '../../player/player.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import type { DisplayOptions } from '../../spec/display.ts';
import { connectControls, connectFullScreen } from './controls.ts';

/** Plays a drawing in the element's frame, in the page's color scheme, until `signal` frees it all. */
export function showDrawing(
  frame: HTMLElement,
  drawing: Drawing,
  display: DisplayOptions,
  palette: PagePalette,
  signal: AbortSignal,
): Player {
  const [probe, picture, bar] = ['.probe', '.picture', '.controls'].map(
    (selector) => frame.querySelector(selector) as HTMLElement,
  );
  const palettes = pairOf(palette);
  const scene = sceneOf(drawing, 'mount');
  frame.style.width = typeof display.width === 'string' ? display.width : `${display.width ?? scene.width}px`;
  frame.classList.toggle('see-through', !scene.background);
  const wanted = () => (display.palette === 'light' || display.palette === 'dark' ? display.palette : schemeAt(probe));
  let scheme = wanted();
  colorFrame(frame, bar, palettes[scheme]);
  const { animated, loop } = display;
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
  watchVisibility(frame, player, recolor, signal);
  connectFullScreen(frame, signal);
  connectControls(bar, player, scene, signal);
  // A dark background of the picture's own is printed too, and needs its light ink.
  const isDark = display.palette === 'dark' && scene.background?.kind === 'solid';
  connectPrinting(picture, scene, palettes[isDark ? 'dark' : 'light'], signal);
  signal.addEventListener('abort', () => {
    player.destroy();
    bar.hidden = true;
    frame.removeAttribute('style');
  });
  return player;
}

/** No call gives the scheme in use, or tells of a change. The probe's light-dark() color and its transition do both. */
function schemeAt(probe: HTMLElement): 'light' | 'dark' {
  return getComputedStyle(probe).color === 'rgb(255, 255, 255)' ? 'dark' : 'light';
}

/** Gives the frame and its controls the picture's own colors. */
function colorFrame(frame: HTMLElement, bar: HTMLElement, palette: Palette): void {
  const resolveColor = colorResolver(palette);
  for (const role of ['paper', 'ink', 'accent'] as const) {
    frame.style.setProperty(`--turtle-${role}`, spellingOf(resolveColor({ kind: 'role', role })));
  }
  // The browser paints the slider's track. The pen is black only on light paper.
  bar.style.colorScheme = resolveColor({ kind: 'role', role: 'pen' }).rgb === '#000000' ? 'light' : 'dark';
}

/** No event tells of a change to a CSS transform around the picture, so it is measured this often. */
const MEASURE_MS = 250;

/**
 * Out of sight a player waits, so a long page stays idle and its reader sees each picture from the start. In sight it
 * is kept sharp. `onChange` is called as it comes and goes.
 */
function watchVisibility(frame: HTMLElement, player: StagePlayer, onChange: () => void, signal: AbortSignal): void {
  let isWaiting = false;
  let timer: ReturnType<typeof setInterval> | undefined;
  const observer = new IntersectionObserver((changes) => {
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
  observer.observe(frame);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearInterval(timer);
  });
}

/** When the page is printed, puts the finished picture beside the stage, for the style sheet to show in its place. */
function connectPrinting(picture: HTMLElement, drawing: Drawing, palette: Palette, signal: AbortSignal): void {
  const view = picture.ownerDocument.defaultView;
  const sheet = () => picture.querySelector(':scope > svg');

  function prepare(): void {
    if (sheet()) return;
    // Inline and in one palette, it is neither an image nor a style, so no Content Security Policy refuses it.
    picture.insertAdjacentHTML('beforeend', toSVG(drawing, { palette }));
    // Firefox fills in each <use> when it next lays the page out, and would print it empty.
    picture.getBoundingClientRect();
  }

  view?.addEventListener('beforeprint', prepare, { signal });
  // A program that makes a PDF may switch the page to print with no such event, even before it loads.
  const paper = view?.matchMedia?.('print');
  paper?.addEventListener('change', prepare, { signal });
  if (paper?.matches) prepare();
  signal.addEventListener('abort', () => sheet()?.remove());
}
