import { TurtleboardError } from '../../../../error.ts';
import { checkTiles, type Puzzle, RULES } from '../../../../numbers/puzzle.ts';
import { solve } from '../../../../numbers/solve.ts';
import { tilesIn } from '../../../../spec/values.ts';

export const puzzleOf = (tiles: readonly number[]): Puzzle => ({ tiles, target: 24, rules: 'make24' });

/** Four numbers that make 24. Four digits in a row, as on a car's plate, are a number each. */
export function ownTiles(text: string): number[] {
  const written = text.normalize('NFKC').trim();
  if (!written) throw refusal('Enter four numbers, such as 3 3 8 8.');
  const tiles = /^\d{4}$/.test(written) ? [...written].map(Number) : tilesIn(written);
  if (tiles.length !== 4) throw refusal(`Make 24 takes four numbers, but got ${tiles.length}.`);
  checkTiles(tiles, RULES.make24);
  if (solve(puzzleOf(tiles))) return tiles;
  throw refusal(`${tiles.slice(0, 3).join(', ')} and ${tiles[3]} cannot make 24, even with fractions. Try others.`);
}

const refusal = (message: string) => new TurtleboardError('bad-puzzle', message);
