import type { Puzzle } from '../../numbers/puzzle.ts';
import type { Changes, Group } from '../../turtle/animation.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { animateAll, DIMMED, fadeIn, groupAt, type Spot } from '../motion.ts';
import * as pieces from '../pieces.ts';
import { type Fork, tilesOf, type Worked } from '../working.ts';

const GAP = 28;

/** The y below which the working is set. */
export const BELOW_HEADING = -pieces.TILE_HEIGHT / 2 - 24;

export function headingWidth({ tiles, target }: Puzzle): number {
  return pieces.rackWidth(tiles.length, pieces.tileSize(tiles)) + GAP + pieces.targetWidth(target);
}

/** The rack and the target, side by side around (0, 0). It gives the tiles. */
export function heading(t: Turtle, puzzle: Puzzle): Group[] {
  const half = headingWidth(puzzle) / 2;
  const size = pieces.tileSize(puzzle.tiles);
  t.teleport(half - pieces.targetWidth(puzzle.target) / 2, 0).use(pieces.targetPlate, puzzle.target);
  return puzzle.tiles.map((value, index) =>
    groupAt(t, { x: pieces.rackX(index, size) - half, y: 0 }, () => pieces.tile(t, value, size)),
  );
}

/** The tiles that a step takes dip toward the working. */
export function nod(t: Turtle, tiles: Group[], fork: Fork): void {
  for (const y of [-12, 0]) {
    const dips = tilesOf(fork).map(({ index }): [Group, Changes] => [tiles[index], { y }]);
    animateAll(t, dips, 0.16);
  }
}

/** Dims the tiles that were not needed, and says how near the answer is. */
export function conclude(t: Turtle, { unused, distance }: Worked, tiles: Group[], spot: Spot, seconds: number): void {
  t.together(
    () => fadeIn(t, spot, () => pieces.verdict(t, distance), seconds),
    ...unused.map((index) => () => t.animate(tiles[index], { opacity: DIMMED }, { seconds })),
  );
}
