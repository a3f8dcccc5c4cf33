import { stretchOf } from '../../drawing/matrix.ts';
import { LINE, MOVE, partOfSegment, SPAN, segmentLength } from '../../drawing/path.ts';
import {
  AT_REST,
  type GroupNode,
  type Leaf,
  type Leg,
  type Node,
  type Pose,
  type Stroke,
  type Tween,
} from '../../drawing/scene.ts';
import { SPRITE } from '../../drawing/sprite.ts';
import type { Key, Keyframes } from './keyframes.ts';
import { element } from './markup.ts';
import { decimalsFor, short, transformOf } from './numbers.ts';
import type { Setting, Writer } from './writer.ts';

/** Each part of a pose as CSS, innermost first. Without its units, that is also an SVG transform. */
const TRANSFORMS = {
  scaleX: (value: number) => `scale(${short(value, 4)},1)`,
  scale: (value: number) => `scale(${short(value, 4)})`,
  heading: (value: number) => `rotate(${short(-value, 3)}deg)`,
  y: (value: number) => `translate(0,${short(-value, 3)}px)`,
  x: (value: number) => `translate(${short(value, 3)}px)`,
};

/** Every stroke says that it is this long, so that dashes can be set without trusting a browser's measure. */
const PATH_LENGTH = 1000;

/** A curve takes up to 41 keys, so a longer walk could outgrow a string. Past it the lines are still animated. */
const MOST_LEGS = 50_000;

/** Writes the still picture, with classes that play its way there. */
export class Animator {
  readonly #writer: Writer;
  readonly #keyframes: Keyframes;

  constructor(writer: Writer, keyframes: Keyframes) {
    this.#writer = writer;
    this.#keyframes = keyframes;
  }

  scene(setting: Setting): string {
    return this.#nodes(setting.scene.nodes, setting) + this.#turtle(setting);
  }

  #nodes(nodes: readonly Node[], setting: Setting): string {
    let markup = '';
    for (let i = 0, next = 1; i < nodes.length; i = next++) {
      const node = nodes[i];
      if (node.kind === 'group') markup += this.#group(node, setting);
      else if (node.kind === 'stroke' && node.times) markup += this.#stroke(node, node.times, setting);
      else {
        while (appearsWith(node, nodes[next])) next++;
        const together = this.#writer.nodes(nodes.slice(i, next), setting);
        markup +=
          node.at > 0 ? element('g', { class: this.#keyframes.classFor(appearing(node.at)) }, together) : together;
      }
    }
    return markup;
  }

  /** One long dash slides along the line. */
  #stroke(stroke: Stroke, times: number[], setting: Setting): string {
    const { path } = stroke;
    const reached = [0];
    for (let i = SPAN[MOVE]; i < path.length; i += SPAN[path[i]])
      reached.push(reached[reached.length - 1] + segmentLength(path, i));
    const dash = PATH_LENGTH + 1;
    const keys = times.map((time, i) => {
      const share = reached[(i + 1) >> 1] / reached[reached.length - 1] || 0;
      return { time, value: `stroke-dashoffset:${share === 1 ? 0 : short(dash - PATH_LENGTH * share)}` };
    });
    const dashed = [{ time: 0, value: `stroke-dasharray:${dash} ${2 * dash}` }];
    return this.#writer.leaf(stroke, setting, {
      pathLength: PATH_LENGTH,
      class: this.#keyframes.classFor(appearing(stroke.at), dashed, keys),
    });
  }

  /** Each track has its own times and easings, and so an element of its own. */
  #group(group: GroupNode, setting: Setting): string {
    const { pose, tracks = {} } = group;
    const largest = (key: keyof Pose): number =>
      (tracks[key] ?? []).reduce((most, { from }) => Math.max(most, Math.abs(from)), Math.abs(pose[key]));
    const zoom = setting.zoom * stretchOf(group.matrix) * largest('scale') * Math.max(1, largest('scaleX'));
    let markup = this.#nodes(group.children, { ...setting, zoom });
    if (!markup) return '';
    if (group.clip) markup = element('g', { 'clip-path': this.#writer.clipOf(group, zoom) }, markup);
    for (const key of Object.keys(TRANSFORMS) as (keyof typeof TRANSFORMS)[]) {
      if (!tracks[key] && pose[key] === AT_REST[key]) continue;
      const transform = TRANSFORMS[key](pose[key]).replace(/px|deg/, '');
      markup = element(
        'g',
        { transform, class: this.#track(tracks[key], (value) => `transform:${TRANSFORMS[key](value)}`) },
        markup,
      );
    }
    const outer = {
      transform: transformOf(group.matrix, decimalsFor(setting.zoom)),
      opacity: pose.opacity < 1 ? short(pose.opacity, 3) : undefined,
      class: this.#track(tracks.opacity, (value) => `opacity:${short(value, 3)}`),
    };
    return Object.values(outer).some(Boolean) ? element('g', outer, markup) : markup;
  }

  #track(tweens: Tween[] | undefined, declare: (value: number) => string): string | undefined {
    if (!tweens || tweens[tweens.length - 1].end === 0) return undefined;
    const keys = tweens.flatMap(({ start, end, from, to, ease }) => [
      {
        time: start,
        value: declare(from),
        ease: end > start ? `cubic-bezier(${ease.map((n) => short(n, 4))})` : undefined,
      },
      { time: end, value: declare(to) },
    ]);
    return this.#keyframes.classFor(keys);
  }

  #turtle(setting: Setting): string {
    const trail = setting.scene.trail.slice(0, MOST_LEGS);
    if (trail.length === 0) return '';
    const seen = trail.flatMap(({ start, end }, i) => [
      ...(trail[i - 1]?.end === start ? [] : jump(start, 'opacity:0', 'opacity:1')),
      ...(trail[i + 1]?.start === end ? [] : jump(end, 'opacity:1', 'opacity:0')),
    ]);
    return element(
      'g',
      { opacity: 0, class: this.#keyframes.classFor(seen, trail.flatMap(posesAlong)) },
      this.#writer.nodes(SPRITE, setting),
    );
  }
}

function appearsWith(first: Leaf, node: Node | undefined): boolean {
  return node !== undefined && node.kind !== 'group' && node.at === first.at && !(node.kind === 'stroke' && node.times);
}

function jump(time: number, before: string, after: string): Key[] {
  return [before, after].map((value) => ({ time, value }));
}

function appearing(time: number): Key[] {
  return jump(time, 'visibility:hidden', 'visibility:visible');
}

function posesAlong({ start, end, path, from, to }: Leg): Key[] {
  const isStraight = path.length === SPAN[MOVE] || path[SPAN[MOVE]] === LINE;
  const steps = isStraight ? 1 : Math.min(40, Math.ceil(2 * Math.sqrt(segmentLength(path, SPAN[MOVE]))) + 2);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const [x, y] = (path.length > SPAN[MOVE] ? partOfSegment(path, SPAN[MOVE], share) : path).slice(-2);
    const value = `transform:translate(${short(x)}px,${short(-y)}px)rotate(${short(-from - (to - from) * share, 1)}deg)`;
    return { time: step === steps ? end : start + (end - start) * share, value };
  });
}
