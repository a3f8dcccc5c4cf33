import type { Point } from './matrix.ts';
import { type Blend, isBlend, type Paint, rampOf, type Solid } from './paint.ts';
import type { Settle } from './palette.ts';

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Levels = [red: number, green: number, blue: number, alpha: number];

/** Gives a paint's color at any point, for what reads a picture with no canvas. */
export function colorsOf(paint: Paint, settle: Settle): (point: Point) => Levels {
  if (!isBlend(paint)) {
    const levels = levelsOf(settle(paint));
    return () => levels;
  }
  const ramp = rampOf(paint).map(({ at, paint, isClear }) => ({ at, levels: levelsOf(settle(paint), isClear) }));
  return (point) => {
    const along = shareAlong(paint, point);
    const next = ramp.findIndex(({ at }) => at > along);
    if (next <= 0) return (ramp.at(next) as (typeof ramp)[0]).levels;
    const [before, after] = [ramp[next - 1], ramp[next]];
    const share = (along - before.at) / (after.at - before.at);
    return before.levels.map((level, i) => level + (after.levels[i] - level) * share) as Levels;
  };
}

function levelsOf({ rgb, alpha }: Solid, isClear = false): Levels {
  const packed = Number.parseInt(rgb.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255, isClear ? 0 : alpha];
}

function shareAlong(blend: Blend, [x, y]: Point): number {
  if (blend.kind === 'radial') return Math.hypot(x - blend.center[0], y - blend.center[1]) / blend.radius;
  const [dx, dy] = [blend.to[0] - blend.from[0], blend.to[1] - blend.from[1]];
  return ((x - blend.from[0]) * dx + (y - blend.from[1]) * dy) / (dx * dx + dy * dy);
}
