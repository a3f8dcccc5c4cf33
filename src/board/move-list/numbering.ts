import type { Entry, Written } from './entry.ts';

/** How many moves a number may stand for: one, or a round of two or four players. */
const STRIDES = [1, 2, 4];

/** The entries, with a fault in place of the first move whose own number shows that something is amiss. */
export function checkNumbers(entries: Entry[]): Entry[] {
  const [opening, ...later] = entries;
  if (!opening || 'fault' in opening) return entries;
  const first = opening.number;
  // In "1 c4 a2" the 1 is a token that has lost its column.
  const isAlone = later.length > 0 && later.every((entry) => !('fault' in entry) && entry.number === undefined);
  if (first === 1 && opening.isBare && isAlone) return [{ line: opening.line, column: '', token: '1' }];
  // Markdown lets every item of a numbered list be "1."
  if (entries.every((entry) => 'fault' in entry || (entry.number === 1 && !entry.isNamed))) return entries;
  const start = first === 0 ? 0 : 1;
  // Unless it has a heading, a number that turns up late is a token that has lost its column.
  let strides = first === undefined && !opening.isNamed ? [] : STRIDES;
  for (const [index, entry] of entries.entries()) {
    if ('fault' in entry) break;
    if (entry.number === undefined) continue;
    const counted = entry.number - start;
    strides = strides.filter((stride) => counted === (entry.isTurn ? Math.floor(index / stride) : index / stride));
    if (strides.length === 0) return entries.with(index, misnumbered(entry, index > 0 && entry.number === first));
  }
  return entries;
}

function misnumbered({ number, line }: Written, startsAgain: boolean): Entry {
  const cause = startsAgain
    ? 'so another game seems to start here. Keep only the game to play.'
    : 'so a move is missing or out of order, or this is another game. Check the numbers, and that each move has its column.';
  return { line, fault: `it is numbered ${number}, ${cause}` };
}
