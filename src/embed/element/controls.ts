import { duration } from '../../drawing/frame.ts';
import { type Drawing, stepAt } from '../../drawing/scene.ts';
import { controlsOf, NOTCHES, shareAt, watch } from '../../player/controls.ts';
import { PLAYER_ICONS, type Player } from '../../player/player.ts';

/** Makes the bar's buttons, slider and keys work a player, until `signal` stops them. */
export function connectControls(bar: HTMLElement, player: Player, drawing: Drawing, signal: AbortSignal): void {
  const find = (selector: string) => bar.querySelector(selector) as HTMLElement;
  const [play, place, news] = ['.play', '.place', '.news'].map(find);
  const slider = find('input') as HTMLInputElement;
  const { toggle, back, forward, holdAt, keys } = controlsOf(player, drawing, announceStep);
  const actions = new Map(Object.entries({ ...keys, arrowdown: back, arrowup: forward }));

  function refresh(): void {
    const action = player.playing ? 'Pause' : 'Play';
    if (play.title !== action) setButton(play, action, player.playing ? PLAYER_ICONS.pause : PLAYER_ICONS.play);
    slider.valueAsNumber = Math.round(shareAt(drawing, player.time) * NOTCHES);
    const { shown, spoken } = placeAt(drawing, player.time);
    if (place.textContent === shown) return;
    place.textContent = shown;
    slider.setAttribute('aria-valuetext', spoken);
  }

  /** Only a step that the reader asked for is announced: a looping picture would never stop talking. */
  function announceStep(): void {
    if (drawing.markers.length === 0) news.textContent = placeAt(drawing, player.time).spoken;
    else news.textContent = drawing.markers[stepAt(drawing, player.time) - 1]?.name ?? 'The start';
  }

  function onKey(event: KeyboardEvent): void {
    const act = actions.get(event.key.toLowerCase());
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A slide show around the picture would turn its page.
    event.stopPropagation();
    act();
  }

  play.addEventListener('click', toggle, { signal });
  find('.back').addEventListener('click', back, { signal });
  find('.forward').addEventListener('click', forward, { signal });
  slider.addEventListener('input', () => holdAt(slider.valueAsNumber), { signal });
  watch(player, refresh);
  const isStill = duration(drawing) === 0;
  if (!isStill) bar.addEventListener('keydown', onKey, { signal });
  bar.classList.toggle('still', isStill);
  bar.hidden = isStill && find('.full').hidden;
  news.textContent = '';
  refresh();
}

/** A drawing with no markers has no steps to count, so its seconds are counted. */
function placeAt(drawing: Drawing, time: number): { shown: string; spoken: string } {
  if (drawing.markers.length > 0) {
    const steps = `${stepAt(drawing, time)} of ${drawing.markers.length}`;
    return { shown: steps, spoken: `Step ${steps}` };
  }
  const seconds = `${time.toFixed(1)} of ${duration(drawing).toFixed(1)}`;
  return { shown: `${seconds} s`, spoken: `${seconds} seconds` };
}

function setButton(button: HTMLElement, label: string, icon: string): void {
  button.title = label;
  button.setAttribute('aria-label', label);
  button.querySelector('path')?.setAttribute('d', icon);
}

/** Makes the frame's button and the F key fill the screen with it, until `signal` stops them. */
export function connectFullScreen(frame: HTMLElement, signal: AbortSignal): void {
  const button = frame.querySelector('.full') as HTMLElement;
  const page = frame.ownerDocument;
  // An iPhone has no full screen for an element, and an <iframe> may be refused it.
  button.hidden = !page.fullscreenEnabled;
  if (button.hidden) return;
  const isFull = (): boolean => frame.matches(':fullscreen');

  function refresh(): void {
    if (isFull()) setButton(button, 'Leave full screen', 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4');
    else setButton(button, 'Full screen', 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5');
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
