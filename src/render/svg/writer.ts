import { viewOf } from '../../drawing/bounds.ts';
import { type Box, boxAround } from '../../drawing/box.ts';
import type { Paint } from '../../drawing/color.ts';
import { EM } from '../../drawing/font.ts';
import { stretchOf } from '../../drawing/matrix.ts';
import type { Settle } from '../../drawing/palette.ts';
import type { Path } from '../../drawing/path.ts';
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
import { type Attributes, element, escaped, PREFIX } from './markup.ts';
import { decimalsFor, short, transformOf } from './numbers.ts';
import { pathData } from './path-data.ts';

/** Where a node is: the scene that it belongs to, and how many times its own size it is shown. */
export interface Setting {
  scene: Scene;
  zoom: number;
}

/** A letter is the same in every picture, and a page of notes has many pictures. */
const letterData = new WeakMap<Path, string>();

/** Writes the still picture of nodes as SVG elements, and gathers the definitions that they refer to. */
export class Writer {
  readonly #settle: Settle;
  /** By their markup, so that equal things are defined once. */
  readonly #definitions = new Map<string, string>();
  readonly #symbols = new Map<Scene, Map<number, string>>();

  constructor(settle: Settle) {
    this.#settle = settle;
  }

  get definitions(): string {
    return [...this.#definitions].map(([markup, id]) => markup.replace(/^<\w+/, `$& id="${id}"`)).join('');
  }

  /** The background and `content`, cut off at the scene's edge. */
  view({ scene, zoom }: Setting, content: string): string {
    const edge = rectangle(viewOf(scene), zoom);
    const background = scene.background ? element('rect', { ...edge, ...this.#paints(scene.background) }) : '';
    return element('g', { 'clip-path': this.#clip(edge) }, background + content);
  }

  nodes(nodes: readonly Node[], setting: Setting): string {
    let markup = '';
    for (let i = 0; i < nodes.length; i++) {
      const [node, next] = [nodes[i], nodes[i + 1]];
      if (node.kind === 'group') markup += this.group(node, setting);
      else if (node.kind === 'fill' && next?.kind === 'stroke' && isOutlineOf(node, next)) {
        markup += this.leaf(next, setting, {}, node.color);
        i++;
      } else markup += this.leaf(node, setting);
    }
    return markup;
  }

  group(group: GroupNode, setting: Setting): string {
    const { opacity, scale, scaleX } = group.pose;
    if (opacity === 0 || scale * scaleX === 0) return '';
    const matrix = groupMatrix(group);
    const zoom = setting.zoom * stretchOf(matrix);
    const content = this.nodes(group.children, { ...setting, zoom });
    const attributes = {
      transform: transformOf(matrix, decimalsFor(setting.zoom)),
      'clip-path': this.clipOf(group, zoom),
      opacity: opacity < 1 ? short(opacity, 3) : undefined,
    };
    return content && Object.values(attributes).some(Boolean) ? element('g', attributes, content) : content;
  }

  clipOf({ clip }: GroupNode, zoom: number): string | undefined {
    return clip && this.#clip(rectangle(boxAround(0, 0, ...clip), zoom));
  }

  /** `fill` makes one element of a stroke and the fill under it. */
  leaf(node: Leaf, setting: Setting, more: Attributes = {}, fill?: Paint): string {
    const decimals = decimalsFor(setting.zoom);
    switch (node.kind) {
      case 'stroke': {
        const width = short(node.size, decimals + 1);
        const pen = { ...this.#paints(fill, node.color), 'stroke-width': width === '1' ? undefined : width };
        return element('path', { d: pathData(node.path, decimals), ...pen, ...more });
      }
      case 'fill':
        return element('path', { d: pathData(node.path, decimals), ...this.#paints(node.color), ...more });
      case 'dot': {
        const [cx, cy, r] = [node.x, -node.y, node.radius].map((value) => short(value, decimals));
        return element('circle', { cx, cy, r, ...this.#paints(node.color), ...more });
      }
      case 'text': {
        const attributes = { 'aria-label': escaped(node.text), transform: transformOf(node.matrix, decimals) };
        return element(
          'g',
          { ...attributes, ...this.#paints(node.color), ...more },
          this.#letters(node, setting.scene),
        );
      }
      case 'placed': {
        const id = this.#symbol({
          scene: setting.scene.symbols[node.symbol],
          zoom: setting.zoom * stretchOf(node.matrix),
        });
        return element('use', { href: `#${id}`, transform: transformOf(node.matrix, decimals), ...more });
      }
    }
  }

  #letters({ letters, offsets, bold }: Text, scene: Scene): string {
    const set = letters.map((letter, i) => {
      const outline = scene.outlines[outlineKey(letter, bold)];
      if (!outline) {
        const font = { 'font-family': 'sans-serif', 'font-size': EM, 'font-weight': bold ? 'bold' : 'normal' };
        return element('text', { x: offsets[i] + EM / 2, 'text-anchor': 'middle', ...font }, escaped(letter));
      }
      const d = letterData.get(outline) ?? pathData(outline, 1);
      letterData.set(outline, d);
      return element('use', {
        href: `#${this.#define(element('path', { d, 'fill-rule': 'nonzero' }))}`,
        x: offsets[i] || undefined,
      });
    });
    return set.join('');
  }

  #symbol(setting: Setting): string {
    const byDecimals = this.#symbols.get(setting.scene) ?? new Map<number, string>();
    const decimals = decimalsFor(setting.zoom);
    const id = byDecimals.get(decimals) ?? this.#define(this.view(setting, this.nodes(setting.scene.nodes, setting)));
    this.#symbols.set(setting.scene, byDecimals.set(decimals, id));
    return id;
  }

  #clip(edge: Attributes): string {
    return `url(#${this.#define(element('clipPath', {}, element('rect', edge)))})`;
  }

  #define(markup: string): string {
    const id = this.#definitions.get(markup) ?? `${PREFIX}-${this.#definitions.size.toString(36)}`;
    this.#definitions.set(markup, id);
    return id;
  }

  /** Programs other than browsers read neither #rrggbbaa nor light-dark(), so each has a plain attribute to fall back on. */
  #paints(fill?: Paint, stroke?: Paint): Attributes {
    const attributes: Attributes = {};
    const styles: string[] = [];
    for (const [name, paint] of Object.entries({ fill, stroke })) {
      if (!paint) continue;
      const color = this.#settle(paint);
      const [, rgb, alpha] = /(#\w{6})(\w\w)?/.exec(color) as string[];
      attributes[name] = rgb.replace(/#(.)\1(.)\2(.)\3/, '#$1$2$3');
      if (alpha) attributes[`${name}-opacity`] = short(Number.parseInt(alpha, 16) / 255, 3);
      if (color[0] !== '#') styles.push(`${name}:${color}`);
    }
    return styles.length > 0 ? { ...attributes, style: styles.join(';') } : attributes;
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
