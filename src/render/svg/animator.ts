import { stretchOf } from '../../drawing/matrix.ts';
import { LINE, MOVE, partOfSegment, SPAN, segmentLength } from '../../drawing/path.ts';
import {
  AT_REST,
  type GroupNode,
  type Leaf,
  type Leg,
  largestScaleOf,
  type Node,
  type Placed,
  type Scene,
  type Stroke,
  type Tween,
} from '../../drawing/scene.ts';
import { SPRITE } from '../../drawing/sprite.ts';
import type { Key, Keyframes } from './keyframes.ts';
import { element, PREFIX, use } from './markup.ts';
import { decimalsFor, short, transformOf } from './numbers.ts';
import type { Setting, Writer } from './writer.ts';

/** In a drawing that is played inside another, `clock` names the CSS variable that says when it began. */
interface Timed extends Setting {
  clock?: string;
}

/** Each part of a pose as CSS, innermost first. Without its units, that is also an SVG transform. */
const TRANSFORMS = {
  scaleX: (value: number) => `scale(${short(value, 4)},1)`,
  scaleY: (value: number) => `scale(1,${short(value, 4)})`,
  scale: (value: number) => `scale(${short(value, 4)})`,
  heading: (value: number) => `rotate(${short(-value, 3)}deg)`,
  y: (value: number) => `translate(0,${short(-value, 3)}px)`,
  x: (value: number) => `translate(${short(value, 3)}px)`,
};

/** Every stroke says that it is this long, so that dashes can be set without trusting a browser's measure. */
const PATH_LENGTH = 1000;

/** A curve takes up to 41 keys, so a longer walk could outgrow a string. Past it the lines are still animated. */
const MOST_LEGS = 50_000;

/** For what has parts. `visibility` would not do, as a part that has appeared sets its own. */
const [SEEN, UNSEEN] = ['opacity:1', 'opacity:0'];

/** Writes the still picture, with classes that play its way there. */
export function animatedScene(writer: Writer, keyframes: Keyframes, outermost: Setting): string {
  /** Each drawing that is played is defined once, however often it plays. */
  const definitions = new Map<Scene, { id: string; clock: string }>();
  return writeScene(outermost);

  function writeScene(setting: Timed): string {
    keyframes.checkRoomFor(setting.scene.nodes);
    return writeNodes(setting.scene.nodes, setting) + writeTurtles(setting);
  }

  /** Neighbors that go at one time, as all do in a `clear`, share one animation. */
  function writeNodes(nodes: readonly Node[], setting: Timed): string {
    let markup = '';
    for (let i = 0, next = 1; i < nodes.length; i = next++) {
      const { until } = nodes[i];
      while (next < nodes.length && nodes[next].until === until) next++;
      const run = nodes.slice(i, next).map((node) => (until === undefined ? node : { ...node, until: undefined }));
      const staying = writeStaying(run, setting);
      if (until === undefined) markup += staying;
      else
        markup += element(
          'g',
          { opacity: 0, class: keyframes.classFor(setting.clock, jump(until, SEEN, UNSEEN)) },
          staying,
        );
    }
    return markup;
  }

  function writeStaying(nodes: readonly Node[], setting: Timed): string {
    let markup = '';
    for (let i = 0, next = 1; i < nodes.length; i = next++) {
      const node = nodes[i];
      if (node.kind === 'group') markup += writeGroup(node, setting);
      else if (node.kind === 'stroke' && node.times) markup += writeStroke(node, node.times, setting);
      else if (node.kind === 'placed' && node.plays) markup += writePlayed(node, setting);
      else {
        while (appearsWith(node, nodes[next])) next++;
        const together = writer.nodes(nodes.slice(i, next), setting);
        const appears = node.at > 0 && keyframes.classFor(setting.clock, appearing(node.at));
        markup += appears ? element('g', { class: appears }, together) : together;
      }
    }
    return markup;
  }

  /** Each use has its own copy of the drawing's animations, and a variable that they inherit delays them. */
  function writePlayed({ symbol, matrix, at }: Placed, setting: Timed): string {
    const scene = setting.scene.symbols[symbol];
    let played = definitions.get(scene);
    if (!played) {
      played = { id: '', clock: `--${PREFIX}-${definitions.size}` };
      definitions.set(scene, played);
      const inner = { scene, zoom: setting.zoom * Math.max(1, stretchOf(matrix)), clock: played.clock };
      played.id = writer.define(writer.view(inner, writeScene(inner)));
    }
    const delay = `${short(at, 6)}s`;
    return use(played.id, {
      transform: transformOf(matrix, decimalsFor(setting.zoom)),
      style: `${played.clock}:${setting.clock ? `calc(var(${setting.clock}) + ${delay})` : delay}`,
      class: keyframes.classFor(setting.clock, jump(at, UNSEEN, SEEN)),
    });
  }

  /** One long dash slides along the line. */
  function writeStroke(stroke: Stroke, times: number[], setting: Timed): string {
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
    return writer.leaf(stroke, setting, {
      pathLength: PATH_LENGTH,
      class: keyframes.classFor(setting.clock, appearing(stroke.at), dashed, keys),
    });
  }

  /** Each track has its own times and easings, and so an element of its own. */
  function writeGroup(group: GroupNode, setting: Timed): string {
    const { pose, tracks = {} } = group;
    const zoom = setting.zoom * stretchOf(group.matrix) * largestScaleOf(group);
    let markup = writeNodes(group.children, { ...setting, zoom });
    if (!markup) return '';
    if (group.clip) markup = element('g', writer.clipOf(group, { ...setting, zoom }), markup);
    for (const key of Object.keys(TRANSFORMS) as (keyof typeof TRANSFORMS)[]) {
      if (!tracks[key] && pose[key] === AT_REST[key]) continue;
      const transform = TRANSFORMS[key](pose[key]).replace(/px|deg/, '');
      const moves = trackClass(setting, tracks[key], (value) => `transform:${TRANSFORMS[key](value)}`);
      markup = element('g', { transform, class: moves }, markup);
    }
    const outer = {
      transform: transformOf(group.matrix, decimalsFor(setting.zoom)),
      opacity: pose.opacity < 1 ? short(pose.opacity, 3) : undefined,
      class: trackClass(setting, tracks.opacity, (value) => `opacity:${short(value, 3)}`),
    };
    return Object.values(outer).some(Boolean) ? element('g', outer, markup) : markup;
  }

  function trackClass(
    { clock }: Timed,
    tweens: Tween[] | undefined,
    declare: (value: number) => string,
  ): string | undefined {
    if (!tweens || tweens[tweens.length - 1].end === 0) return undefined;
    const keys = tweens.flatMap(({ start, end, from, to, ease }) => [
      {
        time: start,
        value: declare(from),
        ease: end > start ? `cubic-bezier(${ease.map((n) => short(n, 4))})` : undefined,
      },
      { time: end, value: declare(to) },
    ]);
    return keyframes.classFor(clock, keys);
  }

  function writeTurtles(setting: Timed): string {
    const trails = setting.scene.trails.filter(({ length }) => length > 0);
    if (trails.length === 0) return '';
    const sprite = writer.define(element('g', {}, writer.nodes(SPRITE, setting)));
    const turtles = trails.map((whole) => {
      const trail = whole.slice(0, Math.ceil(MOST_LEGS / trails.length));
      const seen = trail.flatMap(({ start, end }, i) => [
        ...(trail[i - 1]?.end === start ? [] : jump(start, UNSEEN, SEEN)),
        ...(trail[i + 1]?.start === end ? [] : jump(end, SEEN, UNSEEN)),
      ]);
      const moves = keyframes.classFor(setting.clock, seen, trail.flatMap(posesAlong));
      return use(sprite, { opacity: 0, class: moves });
    });
    return turtles.join('');
  }
}

function appearsWith(first: Leaf, node: Node | undefined): boolean {
  return node !== undefined && node.kind !== 'group' && node.at === first.at && !('times' in node || 'plays' in node);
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
