import { seeded, wholeNumber } from '../../random.ts';
import type { Spot } from '../motion.ts';

const PITCH = 62;
const TOP_ROW_Y = 238;
const LARGEST_SMALL_TILE = 10;

function row(count: number, y: number): Spot[] {
  return Array.from({ length: count }, (_, i) => ({ x: (i - (count - 1) / 2) * PITCH, y }));
}

/** Where the 24 tiles lie face down. A large tile is picked from the top row, for as long as that has any. */
export function placePool(tiles: readonly number[], target: number): { picked: Spot[]; rest: Spot[] } {
  const large = row(4, TOP_ROW_Y);
  const small = [1, 2].flatMap((below) => row(10, TOP_ROW_Y - 8 - below * PITCH));
  const random = seeded('pool', `${tiles} ${target}`);
  const picked = tiles.map((tile) => {
    const spots = tile > LARGEST_SMALL_TILE && large.length > 0 ? large : small;
    return spots.splice(wholeNumber(random, 0, spots.length - 1), 1)[0];
  });
  return { picked, rest: [...large, ...small] };
}
