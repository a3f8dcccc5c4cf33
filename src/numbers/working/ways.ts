import type { Expression } from '../expression.ts';
import type { Operator } from '../fraction.ts';

/**
 * The ways in which something written can be made: an expression for each set of tiles, kept as a bit for each tile.
 * Seven tiles have 128 sets, so every reading of a working can be followed at once, with no search.
 */
export type Ways = ReadonlyMap<number, Expression>;

/** Every pairing that shares no tile. */
export function joinWays(lefts: Ways, op: Operator, rights: Ways): Ways {
  const ways = new Map<number, Expression>();
  for (const [leftTiles, left] of lefts) {
    for (const [rightTiles, right] of rights) {
      const tiles = leftTiles | rightTiles;
      if ((leftTiles & rightTiles) === 0 && !ways.has(tiles)) ways.set(tiles, { op, left, right });
    }
  }
  return ways;
}

/** Where both have a way with the same tiles, the first one's is kept. */
export function eitherWay(first: Ways | undefined, second: Ways): Ways {
  const ways = new Map(first);
  for (const [tiles, expression] of second) if (!ways.has(tiles)) ways.set(tiles, expression);
  return ways;
}

/** The way with the most tiles: whoever makes a 9 and then writes 9 means that one, not the tile. */
export function fullestWay(ways: Ways): Expression {
  const count = (tiles: number): number => tiles.toString(2).replaceAll('0', '').length;
  return [...ways].reduce((best, way) => (count(way[0]) > count(best[0]) ? way : best))[1];
}
