import type { Palette } from '../drawing/palette.ts';
import type { Drawing } from '../drawing/scene.ts';

/**
 * How a drawing is shown on a page.
 *
 * @example
 * mount(element, drawing, { palette: 'dark', loop: true });
 */
export interface PlayerOptions {
  palette?: Palette;
  /** Plays from the start, unless this is false or the reader asks for reduced motion. Then it shows the still picture. */
  animated?: boolean;
  /** Starts again after two seconds on the finished picture. */
  loop?: boolean;
}

/**
 * What a player tells its listeners. Points are in the turtle's coordinates.
 *
 * @example
 * player.on('click', ([x, y]) => console.log(x, y));
 */
export interface PlayerEvents {
  /** Each of these four gives the player's time. */
  time: number;
  play: number;
  pause: number;
  end: number;
  click: [x: number, y: number];
  /** Undefined when the pointer leaves the picture. */
  hover: [x: number, y: number] | undefined;
}

/**
 * Plays a drawing on a page.
 *
 * @example
 * const player: Player = mount(element, drawGame(randomGame(42)));
 * player.rate = 2;
 * player.on('end', () => player.destroy());
 */
export interface Player {
  /** Seconds from the start. Setting it seeks. */
  time: number;
  /** 1 is the drawing's own pace, and 2 twice as fast. */
  rate: number;
  readonly playing: boolean;
  /** Plays on, or from the start if it had ended. Given a time, it pauses there. */
  play(until?: number): void;
  pause(): void;
  seek(seconds: number): void;
  /** Pauses at the next marker, or with -1 the one before. With no markers, it steps by the turtle's moves. */
  step(direction?: 1 | -1): void;
  /** Shows another drawing in the same place, as `mount` would. Options that are left out stay as they were. */
  show(drawing: Drawing, options?: PlayerOptions): void;
  /** Gives a function that stops the listening. */
  on<Event extends keyof PlayerEvents>(event: Event, listener: (value: PlayerEvents[Event]) => void): () => void;
  /** Takes the picture off the page and frees all that it held. */
  destroy(): void;
}

/** A player's buttons, as SVG paths in a square of 24. */
export const PLAYER_ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  back: 'M6 6v12M18 6v12l-8-6z',
  forward: 'M18 6v12M6 6v12l8-6z',
};
