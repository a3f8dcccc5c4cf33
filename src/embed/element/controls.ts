import { duration } from '../../drawing/frame.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { PLAYER_ICONS } from '../../player/icons.ts';
import type { Player } from '../../player/player.ts';

/** Makes the bar's buttons, slider and keys work a player, until `signal` stops them. */
export function connectControls(bar: HTMLElement, player: Player, drawing: Drawing, signal: AbortSignal): void {
  const find = (selector: string) => bar.querySelector(selector) as HTMLElement;
  const [play, place, news] = ['.play', '.place', '.news'].map(find);
  const slider = find('input') as HTMLInputElement;
  const [total, notches, { markers }] = [duration(drawing), Number(slider.max), drawing];
  const stepNow = () => markers.findLastIndex(({ time }) => time <= player.time) + 1;

  function refresh(): void {
    const action = player.playing ? 'Pause' : 'Play';
    if (play.title !== action) {
      play.title = action;
      play.setAttribute('aria-label', action);
      find('.play path').setAttribute('d', player.playing ? PLAYER_ICONS.pause : PLAYER_ICONS.play);
    }
    slider.valueAsNumber = total > 0 ? Math.round((notches * player.time) / total) : 0;
    const count = `${stepNow()} of ${markers.length}`;
    if (place.textContent === count) return;
    place.textContent = count;
    slider.setAttribute('aria-valuetext', `Step ${count}`);
  }

  /** Only a step that the reader asked for is announced: a looping picture would never stop talking. */
  function step(direction: 1 | -1): void {
    player.step(direction);
    news.textContent = markers[stepNow() - 1]?.name ?? 'The start';
  }

  function holdAt(share: number): void {
    player.pause();
    player.seek(share * total);
  }

  const keys = new Map([
    ['ArrowLeft', () => step(-1)],
    ['ArrowDown', () => step(-1)],
    ['ArrowRight', () => step(1)],
    ['ArrowUp', () => step(1)],
    ['Home', () => holdAt(0)],
    ['End', () => holdAt(1)],
  ]);

  function onKey(event: KeyboardEvent): void {
    const act = keys.get(event.key);
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A slide show around the picture would turn its page.
    event.stopPropagation();
    act();
  }

  play.addEventListener('click', () => (player.playing ? player.pause() : player.play()), { signal });
  find('.back').addEventListener('click', () => step(-1), { signal });
  find('.forward').addEventListener('click', () => step(1), { signal });
  slider.addEventListener('input', () => holdAt(slider.valueAsNumber / notches), { signal });
  bar.addEventListener('keydown', onKey, { signal });
  for (const event of ['time', 'play', 'pause'] as const) player.on(event, refresh);
  bar.hidden = total === 0;
  news.textContent = '';
  refresh();
}
