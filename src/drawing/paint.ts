import type { Role } from './color.ts';
import { apply, type Matrix, type Point, stretchOf } from './matrix.ts';

/** What a line, a fill, a dot or a text is painted with. */
export type Paint = Flat | GradientPaint;
export type Flat = Solid | { kind: 'role'; role: Role | 'pen' };

export interface Solid {
  kind: 'solid';
  /** As `#rrggbb`. */
  rgb: string;
  alpha: number;
  /** The black that a turtle starts with, which nobody chose. */
  isDefault?: boolean;
}

/** A gradient, in the coordinates of what it paints. */
export type GradientPaint = { stops: Stop[] } & (
  | { kind: 'linear'; from: Point; to: Point }
  | { kind: 'radial'; center: Point; radius: number }
);

export interface Stop {
  at: number;
  paint: Flat;
}

/** From a color as `spellColor` gives it. */
export function flatOf(spelled: string): Flat {
  if (spelled[0] !== '#') return { kind: 'role', role: spelled as Role };
  const alpha = spelled.length > 7 ? Number.parseInt(spelled.slice(7), 16) / 255 : 1;
  return { kind: 'solid', rgb: spelled.slice(0, 7), alpha };
}

/** The way back. A solid paint's spelling is also its CSS. */
export function spellingOf(paint: Flat): string {
  if (paint.kind === 'role') return paint.role;
  return paint.alpha < 1 ? paint.rgb + (256 + Math.round(255 * paint.alpha)).toString(16).slice(1) : paint.rgb;
}

export function isGradient(paint: Paint): paint is GradientPaint {
  return 'stops' in paint;
}

/** The most that it covers anywhere, or with `Math.min` the least. A role is taken to be opaque. */
export function alphaOf(paint: Paint, pick = Math.max): number {
  if (isGradient(paint)) return pick(...paint.stops.map((stop) => alphaOf(stop.paint)));
  return paint.kind === 'solid' ? paint.alpha : 1;
}

export function isSamePaint(a: Paint, b: Paint): boolean {
  if (a === b) return true;
  if (a.kind === 'solid' && b.kind === 'solid') return a.rgb === b.rgb && a.alpha === b.alpha;
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The matrix must keep shapes. */
export function transformPaint(paint: Paint, matrix: Matrix | undefined): Paint {
  if (!matrix || !isGradient(paint)) return paint;
  if (paint.kind === 'linear') return { ...paint, from: apply(matrix, ...paint.from), to: apply(matrix, ...paint.to) };
  return { ...paint, center: apply(matrix, ...paint.center), radius: paint.radius * stretchOf(matrix) };
}

/**
 * The stops to paint with. "transparent" is a clear black, which a canvas and an SVG would blend through gray. So a
 * clear stop takes its color from each of its neighbors in turn.
 */
export function rampOf({ stops }: GradientPaint): (Stop & { isClear?: boolean })[] {
  return stops.flatMap((stop, i) => {
    if (alphaOf(stop.paint) > 0) return stop;
    return [stops[i - 1] ?? stop, stops[i + 1] ?? stop].map(({ paint }) => ({ at: stop.at, paint, isClear: true }));
  });
}
