import { duration } from '../../drawing/frame.ts';
import { type Drawing, stepAt } from '../../drawing/scene.ts';
import { controlsOf, NOTCHES, shareAt, watch } from '../../player/controls.ts';
import { PLAYER_ICONS } from '../../player/icons.ts';
import type { Player } from '../../player/player.ts';

/** Makes the bar's buttons, slider and keys work a player, until `signal` stops them. */
export function connectControls(bar: HTMLElement, player: Player, drawing: Drawing, signal: AbortSignal): void {
  const find = (selector: string) => bar.querySelector(selector) as HTMLElement;
  const [play, place, news] = ['.play', '.place', '.news'].map(find);
  const slider = find('input') as HTMLInputElement;
  const { toggle, back, forward, holdAt, keys } = controlsOf(player, drawing, announceStep);
  const actions = new Map(Object.entries({ ...keys, arrowdown: back, arrowup: forward }));

  function refresh(): void {
    const action = player.playing ? 'Pause' : 'Play';
    if (play.title !== action) {
      play.title = action;
      play.setAttribute('aria-label', action);
      find('.play path').setAttribute('d', player.playing ? PLAYER_ICONS.pause : PLAYER_ICONS.play);
    }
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
