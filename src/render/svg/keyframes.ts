import { everyNode, INSTANT, type Node } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { nameIn } from './markup.ts';
import { short } from './numbers.ts';

/** At `time` the property has `value`. `ease` is how it goes on from there, if not evenly. */
export interface Key {
  time: number;
  value: string;
  ease?: string;
}

/** CSS has one value for each percentage, so a jump is two keys this far apart. */
const JUMP = 1e-4;

/** Many more would outgrow a string. */
const MOST_ANIMATIONS = 500_000;

/** Gathers a picture's CSS animations. All of them share one clock, so they stay in step when they loop. */
export class Keyframes {
  readonly #seconds: number;
  readonly #loops: boolean;
  /** Each animation's name by its body, and each class's name by its animations. */
  readonly #names = new Map<string, string>();
  readonly #classes = new Map<string, string>();

  constructor(seconds: number, loops: boolean) {
    this.#seconds = seconds;
    this.#loops = loops;
  }

  /** Refuses early what is sure to be too much. Each moment at which a node appears, ends or goes takes an animation. */
  checkRoomFor(nodes: readonly Node[]): void {
    const moments = new Set<number>();
    for (const node of everyNode(nodes)) {
      if (node.kind === 'group') continue;
      for (const [kind, time = 0] of [node.at, 'times' in node ? node.times?.at(-1) : 0, node.until].entries()) {
        // The first two steps may be written alike. Each later one has a number for each of the three kinds.
        if (this.#stepAt(time) > 1) moments.add(3 * this.#stepAt(time) + kind);
      }
      checkCount(moments.size);
    }
  }

  /** The class that plays these animations, each a list of keys in order of time. `clock` names a CSS variable that delays them. */
  classFor(clock: string | undefined, ...animations: Key[][]): string {
    const names = animations.map((keys) => nameIn(this.#names, this.#bodyOf(keys), 'k'));
    checkCount(this.#names.size);
    return nameIn(
      this.#classes,
      names.map((name) => (clock ? `${name} DURATION var(${clock})` : `${name} DURATION`)).join(),
      'c',
    );
  }

  /** Paper, and a reader who asks for reduced motion, get none of it, and so see the attributes: the still picture. */
  get css(): string {
    const timing = `${short(this.#seconds, 6)}s linear${this.#loops ? ' infinite' : ''}`;
    const rules = [...this.#classes].map(
      ([names, name]) => `.${name}{animation:${names.replaceAll('DURATION', timing)}}`,
    );
    const frames = [...this.#names].map(([body, name]) => `@keyframes ${name}{${body}}`);
    // Firefox prints a copy of the page with its animations frozen in it, which only !important outranks.
    // Inkscape applies any query that is only a medium, so this one asks for a width too.
    const paper = `@media print and (width){.${[...this.#classes.values()].join(',.')}{all:revert-layer!important}}`;
    return `@media screen and (prefers-reduced-motion:no-preference){${rules.join('')}${frames.join('')}}${paper}`;
  }

  #stepAt(time: number): number {
    return Math.floor((100 * time) / this.#seconds / JUMP + 1e-6);
  }

  #bodyOf(keys: Key[]): string {
    const last = { ...keys[keys.length - 1], time: this.#seconds, ease: undefined };
    // What holds only for the instant of a marker is for a paused player, and here would be a flicker.
    const lasting = keys.filter((_, i) => !(keys[i + 1]?.time - keys[i - 1]?.time < INSTANT));
    const all = [{ time: 0, value: keys[0].value }, ...lasting, last];
    const frames: string[] = [];
    let later = Infinity;
    let following: Key | undefined;
    // From the end back, so that the value after a jump is the one that holds at its very time.
    for (let i = all.length - 1; i >= 0 && later > 0; i--) {
      const { time, value, ease }: Key = all[i];
      if (value === following?.value && ((time === following.time && i > 0) || value === all[i - 1]?.value)) continue;
      following = all[i];
      const percent = Math.min(this.#stepAt(time) * JUMP, later - JUMP);
      later = percent < JUMP / 2 ? 0 : percent;
      frames.push(`${short(later, 4)}%{${value}${ease ? `;animation-timing-function:${ease}` : ''}}`);
    }
    return frames.reverse().join('');
  }
}

function checkCount(animations: number): void {
  if (animations <= MOST_ANIMATIONS) return;
  throw new TurtleboardError('too-large', 'An SVG holds at most 500,000 animations. Use speed(0), or a GIF.');
}
