import { type BoundsCache, boundsOf, pathBounds } from '../../drawing/bounds.ts';
import { type Box, isEmpty, widen } from '../../drawing/box.ts';
import { EM, lettersOf, roomFor } from '../../drawing/font.ts';
import { getOrCompute } from '../../drawing/get-or-compute.ts';
import { invert, placement, stretchOf } from '../../drawing/matrix.ts';
import { symbolOf } from '../../drawing/moment.ts';
import {
  type Flat,
  type GradientPaint,
  isGradient,
  type Paint,
  rampOf,
  spellingOf,
  transformPaint,
} from '../../drawing/paint.ts';
import type { ResolveColor } from '../../drawing/palette.ts';
import { viewOf } from '../../drawing/parts.ts';
import { type Path, rectanglePath, transformPath } from '../../drawing/path.ts';
import {
  type Fill,
  type GroupNode,
  groupMatrix,
  type Leaf,
  type Node,
  outlineKey,
  type Scene,
  type Stroke,
  type Text,
} from '../../drawing/scene.ts';
import { type Attributes, element, escaped, joined, nameIn, PREFIX, use } from './markup.ts';
import { decimalsFor, pathData, short, transformOf } from './numbers.ts';

/** Where a node is: the scene that it belongs to, and how many times its own size it is shown. */
export interface Setting {
  scene: Scene;
  zoom: number;
}

/** Writes the still picture of nodes as SVG elements, and gathers the definitions that they refer to. */
export class Writer {
  readonly #light: ResolveColor;
  readonly #dark: ResolveColor;
  /** By their markup, so that equal things are defined once. */
  readonly #definitions = new Map<string, string>();
  /** The class of each color that follows the page, by its CSS. */
  readonly #classes = new Map<string, string>();
  readonly #letterIds = new Map<Path, string>();
  readonly #measured: BoundsCache = new WeakMap();
  /** A drawing has few paints for its many marks. */
  readonly #colors = new Map<string, Attributes>();
  readonly #ramps = new Map<GradientPaint['stops'], string>();
  readonly #symbols = new Map<Scene, Map<number, string>>();

  /** With two palettes, the picture follows the page's color scheme. */
  constructor(light: ResolveColor, dark: ResolveColor) {
    this.#light = light;
    this.#dark = dark;
  }

  get definitions(): string {
    return [...this.#definitions].map(([markup, id]) => markup.replace(/^<\w+/, `$& id="${id}"`)).join('');
  }

  /** What makes the colors follow the page. Paper, and a viewer without light-dark(), keep the attributes' light ones. */
  get css(): string {
    const rules = [...this.#classes].map(([css, name]) => `.${name}{${css}}`).join('');
    // Only as a file of its own does it choose a color scheme. Inline, it takes the page's.
    const root = `#${PREFIX}:root{color-scheme:light dark}`;
    return rules && `@media screen{@supports (color:light-dark(red,red)){${root}${rules}}}`;
  }

  /** The background and `content`, cut off at the scene's edge. */
  view({ scene, zoom }: Setting, content: string): string {
    const edge = rectangle(viewOf(scene), zoom);
    const background = scene.background ? element('rect', { ...edge, ...this.#paints(scene.background) }) : '';
    return element('g', { 'clip-path': this.#clip(element('rect', edge)) }, background + content);
  }

  nodes(all: readonly Node[], setting: Setting): string {
    const nodes = all.filter(({ until }) => until === undefined);
    let markup = '';
    for (let i = 0; i < nodes.length; i++) {
      const [node, next] = [nodes[i], nodes[i + 1]];
      if (node.kind === 'group') markup += this.group(node, setting);
      else if (node.kind === 'fill' && next?.kind === 'stroke' && isOutlineOf(node, next)) {
        markup += this.leaf(next, setting, {}, node.paint);
        i++;
      } else markup += this.leaf(node, setting);
    }
    return markup;
  }

  group(group: GroupNode, setting: Setting): string {
    const { opacity } = group.pose;
    const matrix = groupMatrix(group);
    if (opacity === 0 || !invert(matrix)) return '';
    const zoom = setting.zoom * stretchOf(matrix);
    const content = this.nodes(group.children, { ...setting, zoom });
    const attributes = {
      transform: transformOf(matrix, decimalsFor(setting.zoom)),
      ...this.clipOf(group, { ...setting, zoom }),
      opacity: opacity < 1 ? short(opacity, 3) : undefined,
    };
    return content && Object.values(attributes).some(Boolean) ? element('g', attributes, content) : content;
  }

  /** The attribute that clips a group. */
  clipOf({ clip, children }: GroupNode, { scene, zoom }: Setting): Attributes {
    if (!clip) return {};
    const shape = (path: Path, more: Attributes): string =>
      element('path', { d: pathData(path, decimalsFor(zoom)), ...more });
    const box = clip.hides ? boundsOf(children, scene, this.#measured) : pathBounds(clip.paths.flat());
    if (isEmpty(box)) return {};
    // The margin is for the system's letters, which are not measured.
    const around = widen(box, box.top - box.bottom + 1);
    // A cutout is a hole in a frame around all that it cuts.
    const frame = clip.hides ? rectanglePath(around) : [];
    if (clip.paths.length === 1)
      return { 'clip-path': this.#clip(shape(frame.concat(clip.paths[0]), { 'clip-rule': 'evenodd' })) };
    // Some viewers leave holes where the shapes of a <clipPath> overlap.
    const shapes = clip.paths.map((path) =>
      shape(path, { fill: clip.hides ? '#000' : '#fff', 'fill-rule': 'evenodd' }),
    );
    if (clip.hides) shapes.unshift(shape(frame, { fill: '#fff' }));
    const mask = element('mask', { maskUnits: 'userSpaceOnUse', ...rectangle(around, zoom) }, shapes.join(''));
    return { mask: `url(#${this.define(mask)})` };
  }

  /** `more` and `fill` are for a stroke. `fill` makes one element of it and the fill under it. */
  leaf(node: Leaf, setting: Setting, more: Attributes = {}, fill?: Paint): string {
    const decimals = decimalsFor(setting.zoom);
    switch (node.kind) {
      case 'stroke': {
        const width = short(node.size, decimals + 1);
        const pen = { ...this.#paints(fill, node.paint), 'stroke-width': width === '1' ? undefined : width };
        return element('path', { d: pathData(node.path, decimals), ...joined(pen, more) });
      }
      case 'fill':
        return element('path', { d: pathData(node.path, decimals), ...this.#paints(node.paint) });
      case 'dot': {
        const [cx, cy, r] = [node.x, -node.y, node.radius].map((value) => short(value, decimals));
        return element('circle', { cx, cy, r, ...this.#paints(node.paint) });
      }
      case 'text': {
        const attributes = { 'aria-label': escaped(node.text), transform: transformOf(node.matrix, decimals) };
        return element(
          'g',
          { ...attributes, ...this.#paints(transformPaint(node.paint, invert(node.matrix))) },
          this.#letters(node, setting.scene),
        );
      }
      case 'placed': {
        const id = this.#symbol({
          scene: symbolOf(node, setting.scene),
          zoom: setting.zoom * stretchOf(node.matrix),
        });
        return use(id, { transform: transformOf(node.matrix, decimals) });
      }
    }
  }

  #letters({ letters, offsets, bold, paint }: Text, scene: Scene): string {
    const set = letters.map((letter, i) => {
      const outline = scene.outlines[outlineKey(letter, bold)];
      if (!outline) {
        const font = { 'font-family': 'sans-serif', 'font-size': EM, 'font-weight': bold ? 'bold' : 'normal' };
        const room = roomFor(letter);
        const fit = lettersOf(letter).length > 1 && { textLength: room, lengthAdjust: 'spacingAndGlyphs' };
        return element('text', { x: offsets[i] + room / 2, 'text-anchor': 'middle', ...font, ...fit }, escaped(letter));
      }
      if (isGradient(paint)) {
        // Under <use>, a gradient would start afresh at each letter.
        return element('path', {
          d: pathData(transformPath(outline, placement(offsets[i], 0)), 1),
          'fill-rule': 'nonzero',
        });
      }
      const id = getOrCompute(this.#letterIds, outline, () =>
        this.define(element('path', { d: pathData(outline, 1), 'fill-rule': 'nonzero' })),
      );
      return use(id, { x: offsets[i] || undefined });
    });
    return set.join('');
  }

  #symbol(setting: Setting): string {
    const byDecimals = getOrCompute(this.#symbols, setting.scene, () => new Map<number, string>());
    return getOrCompute(byDecimals, decimalsFor(setting.zoom), () =>
      this.define(this.view(setting, this.nodes(setting.scene.nodes, setting))),
    );
  }

  #clip(shapes: string): string {
    return `url(#${this.define(element('clipPath', {}, shapes))})`;
  }

  define(markup: string): string {
    return nameIn(this.#definitions, markup);
  }

  #paints(fill?: Paint, stroke?: Paint): Attributes {
    const [inside, line] = [fill && this.#paint('fill', fill), stroke && this.#paint('stroke', stroke)];
    return inside && line ? joined(inside, line) : (inside ?? line ?? {});
  }

  #paint(name: string, paint: Paint): Attributes {
    if (isGradient(paint)) return { [name]: `url(#${this.#gradient(paint)})` };
    return getOrCompute(this.#colors, name + Object.values(paint), () => this.#color(name, `${name}-opacity`, paint));
  }

  /** Programs other than browsers read neither #rrggbbaa nor light-dark(), so the attributes hold neither. */
  #color(name: string, opacityName: string, paint: Flat, isClear = false): Attributes {
    const both = [this.#light(paint), this.#dark(paint)];
    const [{ rgb, alpha }, dark] = both;
    // No opacity can follow the page, so where two differ they go into the colors.
    const css =
      dark.alpha !== alpha && !isClear
        ? `${name}:light-dark(${both.map(spellingOf)});${opacityName}:1`
        : dark.rgb !== rgb && `${name}:light-dark(${rgb},${dark.rgb})`;
    return {
      [name]: rgb.replace(/#(.)\1(.)\2(.)\3/, '#$1$2$3'),
      [opacityName]: isClear ? 0 : alpha < 1 ? short(alpha, 3) : undefined,
      class: css ? nameIn(this.#classes, css, 'p') : undefined,
    };
  }

  #gradient(blend: GradientPaint): string {
    const stops = getOrCompute(this.#ramps, blend.stops, () =>
      rampOf(blend)
        .map(({ at, paint, isClear }) =>
          element('stop', { offset: short(at, 4), ...this.#color('stop-color', 'stop-opacity', paint, isClear) }),
        )
        .join(''),
    );
    const points =
      blend.kind === 'linear'
        ? { x1: blend.from[0], y1: -blend.from[1], x2: blend.to[0], y2: -blend.to[1] }
        : { cx: blend.center[0], cy: -blend.center[1], r: blend.radius };
    const rounded = Object.fromEntries(Object.entries(points).map(([name, value]) => [name, short(value, 5)]));
    return this.define(element(`${blend.kind}Gradient`, { gradientUnits: 'userSpaceOnUse', ...rounded }, stops));
  }
}

function isOutlineOf(fill: Fill, stroke: Stroke): boolean {
  return fill.path.length === stroke.path.length && fill.path.every((value, i) => value === stroke.path[i]);
}

export function rectangle({ left, bottom, right, top }: Box, zoom: number): Attributes {
  const [x, y, width, height] = [left, -top, right - left, top - bottom].map((value) =>
    short(value, decimalsFor(zoom)),
  );
  return { x, y, width, height };
}
