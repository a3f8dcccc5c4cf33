import { nearest } from '../../text/nearest.ts';
import type { Written } from './entry.ts';

/** What a heading or a key may call each part of a move, the likeliest name first. */
const NAMES = {
  column: ['column', 'col', 'columnletter', 'letter'],
  token: ['token', 'tokentype', 'tokennumber', 'tokenno', 'tokenid', 'type', 'piece', 'player'],
  number: ['#', 'movenumber', 'moveno', 'move#', 'move', 'turn', 'no', 'nr', 'number', 'n', 'step', 'index'],
  game: ['game', 'gameid', 'game#', 'gameno', 'gamenumber', 'gamename', 'match', 'matchid', 'seed', 'run'],
};

/** Where each part of a move is among a table's headings or an object's keys, or -1. */
export type Places = Record<keyof typeof NAMES, number>;

export const KNOWN_NAMES = new Set(Object.values(NAMES).flat());

/** A heading or a key without its case, spacing or hint: "Token type (1-4)" is "tokentype". */
export function nameOf(heading = ''): string {
  return heading
    .split(/ \(|\((?=[^(]*\))/, 1)[0]
    .toLowerCase()
    .replace(/[^\p{L}\d#]/gu, '');
}

export function placesIn(names: string[]): Places {
  const placeOf = (wanted: string[]) => wanted.map((name) => names.indexOf(name)).find((place) => place >= 0) ?? -1;
  const token = placeOf(NAMES.token);
  // Beside "Token #" or a misspelled "tokn", the player's number must not be taken for the token.
  const meant = names[token] === 'player' ? names.findIndex((name) => nearest(name.slice(0, 9), ['token'])) : -1;
  return {
    column: placeOf(NAMES.column),
    token: meant >= 0 ? meant : token,
    number: placeOf(NAMES.number),
    game: placeOf(NAMES.game),
  };
}

/** The column's or the token's name, if it is there twice. */
export function nameGivenTwice(names: string[], { column, token }: Places): string | undefined {
  return names.find((name, place) => [column, token].some((first) => place > first && name === names[first]));
}

/** The move in a table's row or an object's values. */
export function moveFrom(values: string[], places: Places, line: number): Written {
  const [, number] = /^#?(\d+)/.exec(values[places.number] ?? '') ?? [];
  return {
    line,
    column: values[places.column] ?? '',
    token: values[places.token] ?? '',
    number: number ? Number(number) : undefined,
    isNamed: true,
    game: values[places.game] || undefined,
  };
}
