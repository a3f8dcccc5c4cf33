import pixelmatch from 'pixelmatch';

/** Red, green, blue and alpha for each pixel, row by row. */
interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Blending rounds differently from one computer to another, by up to this many levels of 255. */
const ROUNDING = 4;

/** So does the shading of an edge, by up to this share of the contrast across it. */
const SHADING = 0.15;

/** A see-through picture is looked at on black and on white. */
const PAPERS = [0, 255];

const CHANNELS = [0, 1, 2, 3];
const RED = [255, 0, 0, 255];

/**
 * Counts the pixels that differ between two pictures of one size, and marks them in `marked`. Pixelmatch finds shapes
 * that have moved, but to forgive soft edges it must pass colors as far apart as red and orange red. So a pixel also
 * counts if it is no blend of the colors around that place in the other picture.
 */
export function countChangedPixels(a: Pixels, b: Pixels, marked?: Pixels['data']): number {
  const { width, height } = a;
  const marks = marked ?? new Uint8Array(a.data.length);
  let count = pixelmatch(a.data, b.data, marks, width, height, { threshold: 0.1, diffMask: !marked });
  for (let at = 0; at < a.data.length; at += 4) {
    const isSame = CHANNELS.every((channel) => a.data[at + channel] === b.data[at + channel]);
    if (isSame || CHANNELS.every((channel) => marks[at + channel] === RED[channel])) continue;
    if (PAPERS.every((paper) => isBlendOf(a, b, at, paper) && isBlendOf(b, a, at, paper))) continue;
    marks.set(RED, at);
    count++;
  }
  return count;
}

function isBlendOf(picture: Pixels, other: Pixels, at: number, paper: number): boolean {
  const { width, height } = other;
  const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
  let [outside, contrast] = [0, 0];
  for (let channel = 0; channel < 3; channel++) {
    const levelAt = ({ data }: Pixels, i: number): number => paper + ((data[i + channel] - paper) * data[i + 3]) / 255;
    let [low, high] = [255, 0];
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
        const level = levelAt(other, 4 * (row * width + column));
        [low, high] = [Math.min(low, level), Math.max(high, level)];
      }
    }
    const own = levelAt(picture, at);
    [outside, contrast] = [Math.max(outside, low - own, own - high), Math.max(contrast, high - low)];
  }
  return outside <= ROUNDING + SHADING * contrast;
}
