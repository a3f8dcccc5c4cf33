import { checkSeconds } from '../drawing/frame.ts';
import { colorResolver } from '../drawing/palette.ts';
import { sceneOf } from '../drawing/parse.ts';
import { type Drawing, type Scene, takesTime, wordsAt } from '../drawing/scene.ts';
import { describe, oneOf, TurtleboardError } from '../error.ts';
import { checkRenderOptions, mustBe, REST_SECONDS } from '../render/options.ts';
import type { Player, PlayerEvents, PlayerOptions } from './player.ts';
import { View } from './view.ts';

/**
 * Shows a drawing in an element of the page, as large as fits, and plays it.
 *
 * @example
 * const player = mount(document.querySelector('#game'), drawGame(randomGame(42)));
 */
export function mount(element: HTMLElement | string, drawing: Drawing, options: PlayerOptions = {}): Player {
  return new StagePlayer(containerOf(element, 'mount'), sceneOf(drawing, 'mount'), options);
}

/** Takes an element, or a selector for one. */
export function containerOf(element: HTMLElement | string, call: string): HTMLElement {
  const found = typeof element === 'string' ? document.querySelector<HTMLElement>(element) : element;
  if (found?.nodeType === 1 && found.tagName !== 'CANVAS') return found;
  const problem =
    found?.tagName === 'CANVAS'
      ? 'a <canvas>. It makes its own'
      : `${describe(element)}. Is the element above the script`;
  const message = `${call}() needs an element such as a <div> to draw in, but got ${problem}${found?.tagName ? '.' : '?'}`;
  throw new TurtleboardError('bad-argument', message);
}

const EVENTS = ['time', 'play', 'pause', 'end', 'click', 'hover'] as const;

/** A drawing that is still being recorded. */
export interface Feed {
  /** The earliest time that it remembers. */
  start(): number;
  /** What to paint at a time, unless that is what it gave last. `isOnlyLonger` says that it is that, with more on top. */
  sceneAt(time: number): { scene: Scene; isOnlyLonger: boolean } | undefined;
  /** Makes `sceneAt` start afresh. */
  reset(): void;
}

/** The only code that reads a real clock. */
export class StagePlayer implements Player {
  readonly #view: View;
  readonly #listeners = new Map(EVENTS.map((event) => [event, new Set<(value: never) => void>()]));
  #scene: Scene;
  #feed?: Feed;
  #options: PlayerOptions = {};
  /** It runs past the duration while a loop rests. */
  #clock = 0;
  #rate = 1;
  #stopAt?: number;
  #request?: number;
  #lastTick?: number;
  #isPausedByUser = false;
  #isDestroyed = false;

  constructor(container: HTMLElement, scene: Scene, options: PlayerOptions) {
    checkRenderOptions('mount', options);
    this.#scene = scene;
    this.#view = new View(container, scene, colorResolver(options.palette));
    this.#view.onPointer('pointerclick', (point) => this.#emit('click', point));
    this.#view.onPointer('pointermove', (point) => this.#emit('hover', point));
    this.#view.onPointer('pointerleave', () => this.#emit('hover', undefined));
    this.show(scene, options);
  }

  get time(): number {
    return Math.min(this.#clock, this.#scene.duration);
  }

  set time(seconds: number) {
    this.seek(seconds);
  }

  get rate(): number {
    return this.#rate;
  }

  set rate(rate: number) {
    if (!(Number.isFinite(rate) && rate > 0)) throw mustBe("A player's rate", 'a number above 0', rate);
    this.#rate = rate;
  }

  get playing(): boolean {
    return this.#request !== undefined;
  }

  play(until?: number): void {
    if (this.#isDestroyed) return;
    // As a click handler it is handed an event, which is no time.
    this.#stopAt = typeof until === 'number' ? Math.min(until, this.#scene.duration) : undefined;
    this.#isPausedByUser = false;
    if (this.playing) return;
    if (this.#stopAt === undefined && this.time === this.#scene.duration) this.seek(0);
    this.#start();
  }

  pause(): void {
    this.#isPausedByUser = true;
    this.#stop();
  }

  seek(seconds: number): void {
    this.#moveTo(Math.max(0, Math.min(checkSeconds('seek', seconds), this.#scene.duration)));
  }

  step(direction: 1 | -1 = 1): void {
    if (direction !== 1 && direction !== -1) {
      throw new TurtleboardError('bad-argument', `step() needs 1 or -1, but got ${describe(direction)}.`);
    }
    const { markers, trails, duration } = this.#scene;
    const times = markers.length > 0 ? markers.map(({ time }) => time) : trails.flat().map(({ end }) => end);
    const stops = times.sort((a, b) => a - b);
    const next = direction > 0 ? stops.find((stop) => stop > this.time) : stops.findLast((stop) => stop < this.time);
    this.pause();
    this.seek(next ?? (direction > 0 ? duration : 0));
  }

  show(drawing: Drawing, options: PlayerOptions = {}): void {
    const scene = sceneOf(drawing, 'show');
    checkRenderOptions('show', options);
    const resolveColor = colorResolver(options.palette ?? this.#options.palette);
    if (this.#isDestroyed) return;
    this.#stop();
    [this.#scene, this.#feed] = [scene, undefined];
    this.#options = { ...this.#options, ...options, palette: options.palette ?? this.#options.palette };
    this.#isPausedByUser = false;
    this.#stopAt = undefined;
    this.#clock = this.#mayMove() && takesTime(scene) ? 0 : scene.duration;
    this.#view.show(scene, resolveColor, this.time);
    if (this.time < scene.duration) this.#start();
    this.#emit('time', this.time);
  }

  /** Keeps up with a drawing that is still being recorded. `scene` gives its times, and `feed` its pictures. */
  follow(scene: Scene, feed: Feed): void {
    if (this.#isDestroyed) return;
    // A hidden tab gets no frames. It keeps only the newest to play, or a game there would fall ever further behind.
    const played = document.hidden && this.playing ? (this.#stopAt ?? this.#scene.duration) : this.time;
    this.#clock = this.#mayMove() ? played : scene.duration;
    if (feed !== this.#feed) feed.reset();
    [this.#scene, this.#feed] = [scene, feed];
    if (this.playing) this.#refresh();
    else this.#moveTo(this.#clock);
    if (!this.playing && !this.#isPausedByUser && this.time < scene.duration) this.#start();
  }

  /** Call this when a CSS transform around the picture may have changed. */
  sharpen(): void {
    this.#view.sharpen();
  }

  on<Event extends keyof PlayerEvents>(event: Event, listener: (value: PlayerEvents[Event]) => void): () => void {
    const listeners = this.#listeners.get(oneOf("A player's event", event, EVENTS));
    listeners?.add(listener);
    return () => listeners?.delete(listener);
  }

  destroy(): void {
    if (this.#isDestroyed) return;
    this.#isDestroyed = true;
    this.#listeners.clear();
    this.#stop();
    this.#view.destroy();
  }

  #mayMove(): boolean {
    return this.#options.animated !== false && !globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  }

  #start(): void {
    this.#lastTick = undefined;
    this.#request = requestAnimationFrame(this.#tick);
    this.#emit('play', this.time);
  }

  #stop(): void {
    if (this.#request === undefined) return;
    cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#emit('pause', this.time);
  }

  readonly #tick = (frameTime: number): void => {
    // After a long task, the first frame's own timestamp is from before it.
    const now = Math.max(frameTime, this.#lastTick ?? performance.now());
    const passed = (now - (this.#lastTick ?? now)) / 1000;
    const { duration } = this.#scene;
    const wasResting = this.#clock >= duration && this.#lastTick !== undefined;
    const clock = this.#clock + passed * (wasResting ? 1 : this.#rate);
    const loops = this.#options.loop && this.#stopAt === undefined;
    const last = this.#stopAt ?? duration;
    const scene = this.#scene;
    this.#lastTick = now;
    this.#request = requestAnimationFrame(this.#tick);
    if (loops && wasResting) {
      if (clock < duration + REST_SECONDS) this.#clock = clock;
      else this.#moveTo(0);
      return;
    }
    this.#moveTo(Math.min(clock, last));
    // A listener may have shown another drawing, or called seek().
    if (scene !== this.#scene || this.#clock < last) return;
    if (!loops) this.#stop();
    if (last === duration) this.#emit('end', duration);
  };

  #moveTo(time: number): void {
    if (this.#isDestroyed) return;
    this.#clock = Math.max(time, this.#feed?.start() ?? 0);
    if (!this.#refresh()) this.#view.paint(this.#clock);
    this.#emit('time', this.#clock);
  }

  /** Hands the view what a feed has for the present time. Says whether that painted it. */
  #refresh(): boolean {
    const next = this.#feed?.sceneAt(this.time);
    if (next?.isOnlyLonger) this.#view.grow(next.scene);
    else if (next) this.#view.show(next.scene, colorResolver(this.#options.palette), this.time);
    return next?.isOnlyLonger === false;
  }

  #emit<Event extends keyof PlayerEvents>(event: Event, value: PlayerEvents[Event]): void {
    // A paused picture is described as it stands, and one that plays as a whole.
    if (!(this.playing && event === 'time')) this.#view.name(wordsAt(this.#scene, this.playing ? Infinity : this.time));
    for (const listener of [...(this.#listeners.get(event) ?? [])]) listener(value as never);
  }
}
