import { quote } from '../../error.ts';

/** One move as it was written, not yet checked, or why what stands in its place cannot be read. */
export type Entry = { column: string; token: string } | { fault: string };

/** What a heading or a key may call each part of a move, the likeliest name first. */
export const NAMES = {
  column: ['column', 'col', 'columnletter', 'letter'],
  token: ['token', 'tokentype', 'tokennumber', 'tokenno', 'tokenid', 'type', 'piece', 'player'],
  number: ['#', 'movenumber', 'moveno', 'move#', 'move', 'turn', 'no', 'nr', 'number', 'n', 'step', 'index'],
};

/** A heading or a key without its case, spacing or hint: "Token type (1-4)" is "tokentype". */
export function nameOf(heading: string): string {
  return heading
    .split('(', 1)[0]
    .toLowerCase()
    .replace(/[^\p{L}\d#]/gu, '');
}

/** Where the likeliest of `wanted` is among `names`, or -1. */
export function placeOf(wanted: readonly string[], names: readonly string[]): number {
  return wanted.map((name) => names.indexOf(name)).find((place) => place >= 0) ?? -1;
}

/** The entry for text that stands where a move should. */
export function unreadable(text: string): Entry {
  return { fault: `${quote(text.trim())} is not a move such as c2. If it is a note, start it with #.` };
}

/** The entry for a move whose own number shows that one is missing or out of order. */
export function misnumbered(label: number): Entry {
  return { fault: `it is numbered ${label}, so a move is missing or out of order, or this one lacks its column.` };
}
