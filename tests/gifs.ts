import { decompressFrame, parseGIF } from 'gifuct-js';

/** Reads a GIF with a decoder that shares no code with the encoder. Times are in milliseconds. */
export function readGIF(bytes) {
  const gif = parseGIF(Uint8Array.from(bytes).buffer);
  const { width, height } = gif.lsd;
  const frames = gif.frames.filter((frame) => 'image' in frame);
  const delays = frames.map(({ gce }) => gce.delay * 10);
  const decoded = [];
  return {
    width,
    height,
    delays,
    length: delays.reduce((sum, delay) => sum + delay),
    boxes: frames.map(({ image }) => image.descriptor),
    loops: gif.frames.some((frame) => 'application' in frame && frame.application.id === 'NETSCAPE2.0'),
    /** What a viewer shows at this time; without one, at the end. */
    shownAt(time = Infinity) {
      const shown = new Uint32Array(width * height);
      for (let i = 0, start = 0; i < frames.length && start <= time; start += delays[i++]) {
        decoded[i] ??= decompressFrame(frames[i], gif.gct, false);
        paint(decoded[i], shown, width);
      }
      return { width, height, data: Buffer.from(shown.buffer) };
    },
  };
}

function paint({ pixels, dims, colorTable, transparentIndex }, shown, width) {
  const colors = new Uint32Array(Uint8Array.from(colorTable.flatMap((color) => [...color, 255])).buffer);
  for (let y = 0, at = 0; y < dims.height; y++) {
    const start = (dims.top + y) * width + dims.left;
    for (let x = 0; x < dims.width; x++, at++) {
      if (pixels[at] !== transparentIndex) shown[start + x] = colors[pixels[at]];
    }
  }
}

/** The largest difference in any channel of any pixel. */
export function worstLevel({ data: a }, { data: b }) {
  let worst = 0;
  for (let i = 0; i < a.length; i++) worst = Math.max(worst, Math.abs(a[i] - b[i]));
  return worst;
}
