import { listed } from '../../text/plural.ts';
import { type Expression, leavesOf } from '../expression.ts';
import { type Fraction, formatFraction, isWhole, type Operator } from '../fraction.ts';
import { brief, Fault, type Span } from './fault.ts';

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

/** A written number that stands for a tile or an earlier result. */
export interface Mention extends Span {
  readonly value: Fraction;
  readonly ways: Ways;
}

export function shown(value: Fraction): string {
  return brief(formatFraction(value));
}

export function notATile(value: Fraction, place: Span, tiles: readonly number[], afterSteps: boolean): Fault {
  if (value.numerator < 0n) {
    return new Fault('syntax', place, 'A minus sign needs a number before it. A tile cannot be made negative.');
  }
  const digits = formatFraction(value);
  const isJoined = tiles.some((a, i) => tiles.some((b, j) => i !== j && `${a}${b}` === digits));
  const subject = isWhole(value) ? shown(value) : 'This number';
  const message = `${subject} is not one of the tiles${afterSteps ? ', and no earlier step makes it' : ''}.`;
  const advice = isJoined ? 'Tiles cannot be joined to make a longer number.' : `You have ${listed(tiles)}.`;
  return new Fault('not-a-tile', place, `${message} ${advice}`);
}

/** Blames the first of `mentions` for which no tiles are left. */
export function tileReused(mentions: readonly Mention[], tiles: readonly number[]): Fault {
  let [culprit] = mentions;
  let before = culprit.ways;
  for (culprit of mentions.slice(1)) {
    const ways = joinWays(before, '+', culprit.ways);
    if (ways.size === 0) break;
    before = ways;
  }
  const made = fullestWay(culprit.ways);
  const taken = leavesOf(fullestWay(before));
  const shared = leavesOf(made).filter(({ index }) => taken.some((leaf) => leaf.index === index));
  const { tile } = shared.find((leaf) => tiles.indexOf(leaf.tile) === tiles.lastIndexOf(leaf.tile)) ?? shared[0];
  const copies = tiles.filter((other) => other === tile).length;
  const supply =
    copies === 1
      ? `there is only one ${tile}, and it is already used`
      : `there are only ${copies} tiles with ${tile} on them, and they are already used`;
  const opening = 'op' in made ? `${shown(culprit.value)} was made with the ${tile}` : `This needs another ${tile}`;
  return new Fault('tile-reused', culprit, `${opening}, but ${supply}.`);
}

export function tilesUnused(unused: readonly number[], place: Span): Fault {
  const verb = unused.length === 1 ? 'is' : 'are';
  const message = `Every tile must be used, but ${listed(unused)} ${verb} left over.`;
  return Object.assign(new Fault('tiles-unused', place, message), { leftOver: unused });
}
