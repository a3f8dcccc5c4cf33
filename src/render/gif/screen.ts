import { apart, colorTable, type Shade } from './color-table.ts';

/** A rectangle of pixels to lay over the last frame. Index 0 leaves a pixel as it was. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  indexes: Uint8Array;
  colors: number[];
}

/** How far the soft edge of a shape may be from its true color. Fewer shades make a much smaller file. */
const SLACK = { moving: 24, finished: 6 };
/** So few, as at the tip of a line, cost little to keep exactly. */
const FEW_SHADES = 63;

/** The square of the most that neighbors differ by in a gradient, and how many of its colors are remembered. */
const [SMOOTH, MOST_BLENDED] = [12 ** 2, 500_000];

/** What a GIF's viewer sees, kept so that each frame need hold only what changed. */
export class Screen {
  readonly #width: number;
  /** As 0xrrggbb. */
  readonly #shown: Int32Array;
  /** The last frame's true pixels, in the canvas's own byte order. */
  #painted?: Int32Array;

  /**
   * The color that each color of a gradient was first shown as. It is always shown so, or it would shimmer wherever
   * something has passed over it.
   */
  readonly #blended?: Map<number, number>;

  constructor(width: number, height: number, hasGradient = false) {
    if (hasGradient) this.#blended = new Map();
    this.#width = width;
    this.#shown = new Int32Array(width * height).fill(-1);
  }

  /** The patch that brings the screen to these opaque pixels, if it needs one. A `finished` picture is touched up all over. */
  update(rgba: Uint8ClampedArray, finished: boolean): Patch | undefined {
    const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
    const before = finished ? undefined : this.#painted;
    const slack = finished ? SLACK.finished : SLACK.moving;
    const [width, shown, blended] = [this.#width, this.#shown, this.#blended];
    const wantedAt = (at: number): number => blended?.get(colorAt(rgba, at)) ?? colorAt(rgba, at);
    const isSmoothAt = (at: number): boolean =>
      [at - 1, at + 1, at - width, at + width].filter(
        (next) => next in pixels && apart(colorAt(rgba, at), colorAt(rgba, next)) > SMOOTH,
      ).length < 2;
    const smooth = new Set<number>();
    const shades = new Map<number, Shade>();
    const places: number[] = [];
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at];
      if (before && before[at] === pixel && before[at + width + 1] === pixels[at + width + 1]) continue;
      const color = wantedAt(at);
      if (color === shown[at]) continue;
      let flat = pixel === pixels[at + 1] && pixel === pixels[at + width] && pixel === pixels[at + width + 1];
      if (blended) {
        const isKnown = blended.has(colorAt(rgba, at));
        if (!isKnown && isSmoothAt(at)) smooth.add(color);
        flat ||= isKnown || smooth.has(color);
      }
      if (!flat && (before?.[at] === pixel || (finished && shown[at] >= 0 && apart(color, shown[at]) <= slack * slack)))
        continue;
      const shade = shades.get(color) ?? { color, pixels: 0, flat, index: 0 };
      if (shade.pixels++ === 0) shades.set(color, shade);
      shade.flat ||= flat;
      places.push(at);
    }
    this.#painted = pixels;
    if (places.length === 0) return undefined;
    const colors = colorTable([...shades.values()], shades.size <= FEW_SHADES ? 0 : slack);
    const patch = { ...this.#around(places), colors };
    for (const at of places) {
      const { color, index } = shades.get(wantedAt(at)) as Shade;
      if (shown[at] >= 0 && !smooth.has(color) && apart(color, shown[at]) < apart(color, colors[index])) continue;
      patch.indexes[(Math.floor(at / width) - patch.y) * patch.width + (at % width) - patch.x] = index;
      shown[at] = colors[index];
    }
    if (blended && blended.size < MOST_BLENDED) {
      for (const color of smooth) blended.set(color, colors[(shades.get(color) as Shade).index]);
    }
    return patch;
  }

  #around(places: number[]): Omit<Patch, 'colors'> {
    const across = this.#width;
    const x = places.reduce((least, at) => Math.min(least, at % across), across);
    const width = places.reduce((most, at) => Math.max(most, at % across), 0) - x + 1;
    const y = Math.floor(places[0] / across);
    const height = Math.floor(places[places.length - 1] / across) - y + 1;
    return { x, y, width, height, indexes: new Uint8Array(width * height) };
  }
}

function colorAt(rgba: Uint8ClampedArray, at: number): number {
  return (rgba[4 * at] << 16) | (rgba[4 * at + 1] << 8) | rgba[4 * at + 2];
}
