import { colorResolver, type PagePalette, pairOf } from '../../drawing/palette.ts';
import { sceneOf } from '../../drawing/parse.ts';
import { viewOf } from '../../drawing/parts.ts';
import { type Drawing, takesTime } from '../../drawing/scene.ts';
import { describe, TurtleboardError } from '../../error.ts';
import { checkRenderOptions, REST_SECONDS } from '../options.ts';
import { animatedScene } from './animator.ts';
import { Keyframes } from './keyframes.ts';
import { element, escaped, fingerprint, PREFIX } from './markup.ts';
import { short } from './numbers.ts';
import { rectangle, Writer } from './writer.ts';

/**
 * How a drawing is written as SVG.
 *
 * @example
 * toSVG(drawing, { palette: 'auto', scale: 0.5 });
 */
export interface SVGOptions {
  /** 'auto' is light or dark, as the page around the picture is. So is `{ light, dark }`, in colors of your own. */
  palette?: PagePalette;
  /** Multiplies the width and height that the picture asks for. */
  scale?: number;
  /** Plays, even inside an `<img>`. A reader who asks for reduced motion sees the still picture. */
  animated?: boolean;
  /** An animation starts again after two seconds on the finished picture, unless this is false. */
  loop?: boolean;
  /** Begins every id. Unless given it comes from the picture itself, so two different pictures never clash. */
  idPrefix?: string;
}

/**
 * The drawing as the text of an SVG file, the same on every machine. It has no script and refers to nothing outside.
 *
 * @example
 * await writeFile('game.svg', toSVG(drawGame(randomGame(42))));
 */
export function toSVG(drawing: Drawing, options: SVGOptions = {}): string {
  const scene = sceneOf(drawing, 'toSVG');
  checkRenderOptions('toSVG', options);
  const { palette = 'light', scale = 1, animated = false, loop = true, idPrefix } = options;
  if (idPrefix !== undefined && (typeof idPrefix !== 'string' || !/^[a-z_][\w-]*$/i.test(idPrefix))) {
    const rule = 'starts with a letter, and has only letters, digits, - and _';
    throw new TurtleboardError('bad-argument', `An idPrefix ${rule}, but got ${describe(idPrefix)}.`);
  }
  const { light, dark } = pairOf(palette);
  const writer = new Writer(colorResolver(light), colorResolver(dark));
  const setting = { scene, zoom: scale };
  const keyframes = animated && takesTime(scene) && new Keyframes(scene.duration + (loop ? REST_SECONDS : 0), loop);
  const content = keyframes ? animatedScene(writer, keyframes, setting) : writer.nodes(scene.nodes, setting);
  const picture = writer.view(setting, content);
  const scheme = writer.css;
  const style = scheme + (keyframes ? keyframes.css : '');
  const pen = {
    fill: 'none',
    stroke: 'none',
    'fill-rule': 'evenodd',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const svg = element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      'xmlns:xlink': 'http://www.w3.org/1999/xlink',
      id: scheme ? PREFIX : undefined,
      width: short(scene.width * scale),
      height: short(scene.height * scale),
      viewBox: Object.values(rectangle(viewOf(scene), scale)).join(' '),
      role: 'img',
    },
    [
      element('title', {}, escaped(scene.title) || 'A turtle drawing'),
      scene.description && element('desc', {}, escaped(scene.description)),
      style && element('style', {}, style),
      element('defs', {}, writer.definitions),
      element('g', { ...pen, 'stroke-width': 1 }, picture),
    ].join(''),
  );
  return svg.replaceAll(PREFIX, idPrefix ?? `t${fingerprint(svg)}`);
}
