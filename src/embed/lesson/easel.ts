import type { Point } from '../../drawing/matrix.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { callAt, lineAt, steppedByCall } from '../../editor/trace.ts';
import { watch } from '../../player/controls.ts';
import type { Player } from '../../player/player.ts';
import type { DisplayOptions } from '../../spec/display.ts';
import { addStyle } from '../custom-element.ts';
import { showDrawing } from '../element/show-drawing.ts';
import { CSS, TEMPLATE } from '../element/template.ts';

/** In the screen's pixels: how near a thin line a click must be. */
const REACH = 6;

interface Listeners {
  /** The line that the turtle is on, whenever that changes or the player starts or stops. */
  onMove(line: number | undefined): void;
  onPick(line: number): void;
}

/**
 * Plays a run's drawing in `holder`, as `<turtle-board>` would, until `signal` takes it away. It is `zoom` times its
 * own size where that fits, so that a longer line is seen to be longer.
 */
export function showOnEasel(
  holder: HTMLElement,
  drawing: Drawing,
  display: DisplayOptions & { zoom: number },
  { onMove, onPick }: Listeners,
  signal: AbortSignal,
): Player {
  if (!holder.shadowRoot) holder.attachShadow({ mode: 'open' }).innerHTML = TEMPLATE;
  const root = holder.shadowRoot as ShadowRoot;
  addStyle(root, CSS);
  const traced = sceneOf(drawing, 'run');
  const scene = steppedByCall(traced);
  holder.hidden = false;
  holder.style.setProperty('--width', `${scene.width * display.zoom}px`);
  holder.style.setProperty('--shape', String(scene.width / scene.height));
  const frame = root.querySelector('.frame') as HTMLElement;
  const player = showDrawing(frame, scene, { ...display, width: '100%', loop: false }, 'auto', signal);
  watch(player, () => onMove(callAt(traced, player.time)?.line));
  player.on('click', (point: Point) => {
    const scale = (root.querySelector('canvas')?.clientWidth ?? scene.width) / scene.width;
    const line = lineAt(scene, player.time, point, REACH / scale);
    if (line) onPick(line);
  });
  signal.addEventListener('abort', () => {
    holder.hidden = true;
  });
  return player;
}
