import { type Box, EMPTY, include } from '../../drawing/box.ts';
import { colorTable, type Shade, squaredDistance } from './color-table.ts';

/** A rectangle of a frame's true pixels, which are opaque. No two of one frame overlap. */
export interface PixelBlock {
  data: Uint8ClampedArray;
  left: number;
  top: number;
  width: number;
  height: number;
}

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
const TOLERANCE = { moving: 24, finished: 6 };
/** The square of a difference in a soft edge that is not worth sending. */
const NEAR_ENOUGH = TOLERANCE.finished ** 2;
/** So few, as at the tip of a line, cost little to keep exactly. */
const FEW_SHADES = 63;

/** The square of the most that neighbors differ by in a gradient. */
const SMOOTH = 12 ** 2;
/** How many of a gradient's colors are remembered. */
const MOST_GRADIENT_COLORS = 500_000;

/** Why a pixel may have to be sent. One beside a change may now be in a flat area, which is kept exact. */
const [NO_REASON, BESIDE_CHANGE, CHANGED] = [0, 1, 2];

/** Some pixels of one row, by their places in the whole picture. */
interface Span {
  y: number;
  from: number;
  to: number;
}

/** What a GIF's viewer sees, kept so that each frame need hold only what changed. */
export class FrameDiffer {
  readonly #width: number;
  /** The true pixels, in the canvas's own byte order, and the same as bytes. */
  readonly #painted: Int32Array;
  readonly #rgba: Uint8Array;
  /** As 0xrrggbb, once there has been a frame. */
  #shown?: Int32Array;
  /** Where the new frame differs from the last, and the reason for each pixel there. */
  #spans: Span[] = [];
  readonly #reasons: Uint8Array;

  /**
   * The color that each color of a gradient was first shown as. It is always shown so, or it would shimmer wherever
   * something has passed over it.
   */
  readonly #gradientColors?: Map<number, number>;

  constructor(width: number, height: number, hasGradient: boolean) {
    if (hasGradient) this.#gradientColors = new Map();
    this.#width = width;
    this.#painted = new Int32Array(width * height);
    this.#rgba = new Uint8Array(this.#painted.buffer);
    this.#reasons = new Uint8Array(width * height);
  }

  /** Takes a part of the next frame. */
  take({ data, left, top, width, height }: PixelBlock): void {
    const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
    const [painted, reasons, across] = [this.#painted, this.#reasons, this.#width];
    for (let row = 0; row < height; row++) {
      const start = (top + row) * across + left;
      let [from, to] = [-1, -1];
      for (let x = 0, at = start, i = row * width; x < width; x++, at++, i++) {
        if (painted[at] !== pixels[i]) reasons[at] = CHANGED;
        else if (x + 1 < width && row + 1 < height && painted[at + across + 1] !== pixels[i + width + 1]) {
          reasons[at] = BESIDE_CHANGE;
        } else {
          reasons[at] = NO_REASON;
          continue;
        }
        painted[at] = pixels[i];
        if (from < 0) from = at;
        to = at + 1;
      }
      if (from >= 0) this.#spans.push({ y: top + row, from, to });
    }
  }

  /** The patch from the last frame to the new one, if they differ. A `finished` picture is checked all over. */
  update(finished: boolean): Patch | undefined {
    if (finished) this.#markAllChanged();
    const spans = this.#spans.splice(0);
    const tolerance = finished ? TOLERANCE.finished : TOLERANCE.moving;
    const { shades, smooth, box } = this.#tally(spans);
    if (shades.size === 0) return undefined;
    const colors = colorTable([...shades.values()], shades.size <= FEW_SHADES ? 0 : tolerance);

    const [reasons, before] = [this.#reasons, this.#shown];
    const shown = finished ? undefined : (before ?? new Int32Array(reasons.length));
    const [width, height] = [box.right - box.left + 1, box.top - box.bottom + 1];
    const indexes = new Uint8Array(width * height);
    let shade: Shade | undefined;
    for (const { y, from, to } of spans) {
      const shift = (y - box.bottom) * width - y * this.#width - box.left;
      for (let at = from; at < to; at++) {
        if (reasons[at] === NO_REASON) continue;
        const color = this.#wantedAt(at);
        if (shade?.color !== color) shade = shades.get(color) as Shade;
        const { index } = shade;
        const given = colors[index];
        if (before && squaredDistance(color, before[at]) < squaredDistance(color, given) && !smooth.has(color))
          continue;
        indexes[at + shift] = index;
        if (shown) shown[at] = given;
      }
    }
    this.#shown = shown;
    if (this.#gradientColors && this.#gradientColors.size < MOST_GRADIENT_COLORS) {
      for (const color of smooth) this.#gradientColors.set(color, colors[(shades.get(color) as Shade).index]);
    }
    return { x: box.left, y: box.bottom, width, height, indexes, colors };
  }

  #markAllChanged(): void {
    const width = this.#width;
    this.#reasons.fill(CHANGED);
    const length = this.#reasons.length / width;
    this.#spans = Array.from({ length }, (_, y) => ({ y, from: y * width, to: (y + 1) * width }));
  }

  /** Counts the pixels that have to be sent, and marks the rest as unchanged. `smooth` holds a gradient's colors. */
  #tally(spans: Span[]): { shades: Map<number, Shade>; smooth: Set<number>; box: Box } {
    const [width, painted, reasons] = [this.#width, this.#painted, this.#reasons];
    const [shown, gradientColors] = [this.#shown, this.#gradientColors];
    const [shades, smooth, box] = [new Map<number, Shade>(), new Set<number>(), { ...EMPTY }];
    let shade: Shade | undefined;
    for (const { y, from, to } of spans) {
      let [first, last] = [-1, -1];
      for (let at = from; at < to; at++) {
        const reason = reasons[at];
        if (reason === NO_REASON) continue;
        reasons[at] = NO_REASON;
        const color = this.#wantedAt(at);
        if (shown && color === shown[at]) continue;
        const pixel = painted[at];
        let flat =
          at + width + 1 < painted.length &&
          pixel === painted[at + 1] &&
          pixel === painted[at + width] &&
          pixel === painted[at + width + 1];
        if (gradientColors) {
          const isKnown = gradientColors.has(this.#colorAt(at));
          if (!isKnown && this.#isSmoothAt(at)) smooth.add(color);
          flat ||= isKnown || smooth.has(color);
        }
        if (!flat && (reason === BESIDE_CHANGE || (shown && squaredDistance(color, shown[at]) <= NEAR_ENOUGH)))
          continue;
        if (shade?.color !== color) shade = shades.get(color) ?? { color, pixels: 0, flat, index: 0, error: 0 };
        if (shade.pixels++ === 0) shades.set(color, shade);
        shade.flat ||= flat;
        reasons[at] = reason;
        if (first < 0) first = at;
        last = at;
      }
      if (first < 0) continue;
      include(box, first - y * width, y);
      include(box, last - y * width, y);
    }
    return { shades, smooth, box };
  }

  #colorAt(at: number): number {
    const rgba = this.#rgba;
    return (rgba[4 * at] << 16) | (rgba[4 * at + 1] << 8) | rgba[4 * at + 2];
  }

  #wantedAt(at: number): number {
    const color = this.#colorAt(at);
    return this.#gradientColors?.get(color) ?? color;
  }

  #isSmoothAt(at: number): boolean {
    const color = this.#colorAt(at);
    const jumps = (next: number): number =>
      next >= 0 && next < this.#painted.length && squaredDistance(color, this.#colorAt(next)) > SMOOTH ? 1 : 0;
    return jumps(at - 1) + jumps(at + 1) + jumps(at - this.#width) + jumps(at + this.#width) < 2;
  }
}
