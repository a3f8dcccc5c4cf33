import { decompressFrame, parseGIF } from 'gifuct-js';

/** Reads a GIF with a decoder that shares no code with the encoder. Times are in milliseconds. */
export function readGIF(bytes) {
  const gif = parseGIF(Uint8Array.from(bytes).buffer);
  const { width, height } = gif.lsd;
  const frames = gif.frames.filter((frame) => 'image' in frame);
  const delays = frames.map(({ gce }) => gce.delay * 10);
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
        const { patch, dims } = decompressFrame(frames[i], gif.gct, true);
        const pixels = new Uint32Array(patch.buffer);
        for (let at = 0; at < pixels.length; at++) {
          const to = (dims.top + Math.floor(at / dims.width)) * width + dims.left + (at % dims.width);
          if (patch[4 * at + 3]) shown[to] = pixels[at];
        }
      }
      return { width, height, data: Buffer.from(shown.buffer) };
    },
  };
}

/** The largest difference in any channel of any pixel. */
export function worstLevel({ data: a }, { data: b }) {
  let worst = 0;
  for (let i = 0; i < a.length; i++) worst = Math.max(worst, Math.abs(a[i] - b[i]));
  return worst;
}
