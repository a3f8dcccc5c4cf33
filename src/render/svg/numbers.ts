import type { Matrix } from '../../drawing/matrix.ts';

/**
 * `value` in units of its last decimal place. It is rounded twice, so that a last-bit difference in Math.sin between
 * two machines cannot tip a half one way or the other.
 */
export function inUnits(value: number, decimals: number): number {
  return Math.round(Math.round(value * 10 ** decimals * 1e4) / 1e4) + 0;
}

export function fromUnits(units: number, decimals: number): string {
  const value = units / 10 ** decimals + 0;
  return value * value < 1 ? `${value}`.replace('0.', '.') : `${value}`;
}

/** As short as it can be written, and never `-0`. */
export function short(value: number, decimals = 2): string {
  return fromUnits(inUnits(value, decimals), decimals);
}

/** Enough places for a hundredth of a pixel or so, when things are shown `zoom` times their size. */
export function decimalsFor(zoom: number): number {
  return Math.max(2, Math.min(8, 2 + Math.ceil(Math.log10(zoom / 2.5))));
}

/** The drawing has y up and SVG has it down, so every y is written negated. Undefined if it moves nothing. */
export function transformOf([a, b, c, d, e, f]: Matrix, decimals: number): string | undefined {
  const turn = [a, -b, -c, d].map((value) => short(value, decimals + 4)).join(' ');
  const shift = `${short(e, decimals)} ${short(-f, decimals)}`;
  if (turn !== '1 0 0 1') return `matrix(${turn} ${shift})`;
  return shift === '0 0' ? undefined : `translate(${shift})`;
}
