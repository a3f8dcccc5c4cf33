import { REST_SECONDS } from '../options.ts';

const MOST_FRAMES = 1500;

/** A GIF counts time in hundredths of a second. Four to a frame is 25 frames a second. */
const FRAME_TICKS = 4;
/** Browsers stretch any shorter delay to a tenth of a second. */
const FEWEST_TICKS = 2;

/** A moment of the drawing, in seconds, and how long it stays on show, in hundredths. */
interface Shot {
  time: number;
  ticks: number;
}

/** The frames of an animation, ending on the finished picture. One that would need too many is played faster. */
export function shotsOf(duration: number, loop: boolean): Shot[] {
  const ticks = Math.min(Math.max(Math.round(duration * 100), FEWEST_TICKS), (MOST_FRAMES - 1) * FRAME_TICKS);
  const count = Math.ceil(ticks / FRAME_TICKS);
  const start = (frame: number): number => Math.round((frame * ticks) / count);
  const shots = Array.from({ length: count }, (_, frame) => ({
    time: (duration * start(frame)) / ticks,
    ticks: start(frame + 1) - start(frame),
  }));
  return [...shots, { time: duration, ticks: loop ? REST_SECONDS * 100 : 0 }];
}
