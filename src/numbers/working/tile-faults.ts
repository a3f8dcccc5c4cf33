import { listed } from '../../text/plural.ts';
import { leavesOf } from '../expression.ts';
import { type Fraction, formatFraction, isWhole } from '../fraction.ts';
import { brief, Fault, type Span } from './fault.ts';
import { fullestWay, joinWays, type Ways } from './ways.ts';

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
  return new Fault('tiles-unused', place, `Every tile must be used, but ${listed(unused)} ${verb} left over.`);
}
