import * as check from './arguments.ts';

const MOST_LENGTHS = 32;

/** So near to the end of a dash, or of a segment, counts as on it. */
const SLACK = 1e-9;

export function checkDash(lengths: readonly unknown[]): number[] {
  if (lengths.length > MOST_LENGTHS)
    throw check.badArgument(`penDash() takes at most 32 lengths, but got ${lengths.length}.`);
  const dash = Array.from(lengths, (length) => check.length('penDash', length, 'lengths'));
  if (dash.length === 0 || periodOf(dash) > 0) return dash;
  throw check.badArgument('penDash() needs a length above 0, as in penDash(8, 4). For a solid line, give it none.');
}

export function periodOf(dash: readonly number[]): number {
  return dash.reduce((sum, length) => sum + length, 0);
}

/** Where the pen is on, along a segment that begins `walked` into the pattern. A dash of no length is a dot. */
export function dashesAlong(dash: readonly number[], walked: number, length: number): [from: number, to: number][] {
  const dashes: [number, number][] = [];
  // Twice round, so that an odd number of lengths comes back to "on".
  let from = -(walked % (2 * periodOf(dash)));
  for (let i = 0; from <= length + SLACK; from += dash[i++ % dash.length]) {
    const size = dash[i % dash.length];
    const [start, end] = [Math.max(from, 0), Math.min(from + size, length)];
    const isSeen = size > 0 ? end - start > SLACK : from > SLACK || walked === 0;
    if (i % 2 === 0 && isSeen) dashes.push([Math.min(start, end), end]);
  }
  return dashes;
}
