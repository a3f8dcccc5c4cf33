import type { Puzzle } from '../../../numbers/puzzle.ts';
import { damagedLink, LinkReader } from '../../link-reader.ts';
import { readPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { puzzleIn } from './match.ts';

/** The puzzle that a link names, or what is wrong with it. */
export function parseLink(query: URLSearchParams): { puzzle?: Puzzle; fault?: string } {
  const link = new LinkReader(query);
  link.refuseSlips(['tiles', 'target']);
  if (!query.has('tiles') && !query.has('target')) return { fault: link.faults.link };
  const text = { tiles: query.get('tiles') ?? '', target: query.get('target') ?? '' };
  const { puzzle, faults } = readPuzzle(text, 'countdown');
  if (puzzle) return { puzzle: puzzleIn(puzzle) };
  const target = faults.target && !text.target.trim() ? 'There is no target.' : faults.target;
  return { fault: damagedLink(faults.tiles, target) };
}
