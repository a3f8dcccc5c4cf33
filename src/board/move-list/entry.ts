// One move as it was written, plainly or with named parts, or the reason that it cannot be read.
import { quote, TurtleboardError } from '../../error.ts';
import { FILLER, LEFT_OUT } from './lines.ts';

/** Every grammar turns its text into these, so that the first fault is reported by its move's number. */
export interface Entry {
  line: number;
  fault?: string;
  column?: string;
  token?: string;
  /** The move's own number, if it was given one. */
  number?: number;
  /** How that was written: "1 c2", under a heading or a key, or as a turn that two moves may share. */
  numbering?: 'bare' | 'named' | 'turn';
  /** The game that it says it belongs to. */
  game?: string;
}

/** A refusal that is about one line of the list, counted from 1. */
export class ListError extends TurtleboardError {
  readonly listLine: number;

  constructor(code: string, message: string, listLine: number) {
    super(code, message);
    this.listLine = listLine;
  }
}

export function ambiguous(message: string, line: number): ListError {
  return new ListError('ambiguous-move-list', message, line);
}

/** `sign` is the text that shows that there is more than one game. */
export function twoGames(sign: string, line: number): ListError {
  const advice = 'so the moves are ambiguous. Keep only the game to play.';
  return ambiguous(`${quote(sign.trim())} on line ${line} seems to start another game, ${advice}`, line);
}

/** The fault for text that is no move, no title and no comment. */
export function unreadable(text: string, line: number): Entry {
  const advice = LEFT_OUT.test(text)
    ? 'stands for moves that were left out. Give the whole list.'
    : 'is not a move such as c2. Mend it, or if it is a note, start it with #.';
  return { line, fault: `${quote(text.trim())} ${advice}` };
}

/** A word, a number, "* 6", a gap where a move should be, or any sign that does not merely separate two moves. */
const PIECE =
  /\p{L}+|(?<![\p{L}\d])-\d+|\d+(?:\.\d+)?|(?<=[\d'")] ?)\* ?\d+|\.{2,}|(?<=\d)(?:,,+|;;+)(?=\w)|[^\s,;|:='"`.*_\-+/>→•&()]/gu;

/** Reads text that must hold nothing but moves such as c2 or c,2, each perhaps with its number. */
export function* readPlainMoves(text: string, line: number): Generator<Entry> {
  // Where cells are split by semicolons or tabs, a comma may be a decimal point.
  const pointed = /[;\t]/.test(text) ? text.replace(/(?<=\d),(?=0+(?!\d))/g, '.') : text;
  const pieces = (pointed.match(PIECE) ?? []).filter((piece) => !FILLER.test(piece));
  const numbering = /\d[.):]|[#|]|move|turn/i.test(text) ? undefined : 'bare';
  // In "1. d 2. f3" the 2 is no token.
  const numbers = new Set(/^\W*\d+[.)]/.test(text) ? text.match(/(?<=[a-z]\W{1,3})\d+(?=[.)] ?[a-z]\W?\d)/gi) : []);
  for (let at = 0; at < pieces.length; at += 2) {
    const isNumbered = /^\d/.test(pieces[at]) && /^\p{L}/u.test(pieces[at + 1] ?? '');
    const number = isNumbered ? Number(pieces[at++]) : undefined;
    const [column, token = '', next = ''] = pieces.slice(at, at + 3);
    if (/^[,;]/.test(column)) {
      return yield { line, fault: 'its place is empty. If two games stand side by side, keep only the one to play.' };
    }
    if (/^[1-4]$/.test(column)) return yield { line, token: column };
    if (!/^\p{L}{1,2}$/u.test(column)) return yield unreadable(column, line);
    const isNextMove = /^\p{L} \d/u.test(`${token} ${next}`) || (numbers.has(token) && /^\p{L}/u.test(next));
    yield { line, number, numbering, column, token: isNextMove ? '' : token };
  }
}

/** What a heading or a key may call each part of a move, the likeliest name first. */
const NAMES = {
  column: ['column', 'col', 'columnletter', 'letter'],
  token: ['token', 'tokentype', 'tokennumber', 'tokenno', 'token#', 'tokenid', 'type', 'piece', 'player'],
  number: ['#', 'movenumber', 'moveno', 'move#', 'move', 'turn', 'no', 'nr', 'number', 'n', 'step', 'index'],
  game: ['game', 'gameid', 'game#', 'gameno', 'gamenumber', 'gamename', 'match', 'matchid', 'seed', 'run'],
};
export const KNOWN_NAMES = new Set([...Object.values(NAMES).flat(), 'row', '']);

/** Where each part of a move is among a table's headings or an object's keys, or -1. */
export type Places = Record<keyof typeof NAMES, number>;

/** A heading or a key without its case, spacing or hint: "Token type (1-4)" is "tokentype". */
export function nameOf(heading = ''): string {
  const [name] = heading.split(/ \(|\((?=[^(]*\))/, 1);
  return name.toLowerCase().replace(/[^\p{L}\d#]/gu, '');
}

export function placesIn(names: string[]): Places {
  const [column, token, number, game] = Object.values(NAMES).map(
    (wanted) => wanted.map((name) => names.indexOf(name)).find((place) => place >= 0) ?? -1,
  );
  // An unknown name may be the token's, misspelled, and then the player's number must not be taken for it.
  const isUnsure = names[token] === 'player' && !names.every((name) => KNOWN_NAMES.has(name));
  return { column, token: isUnsure ? -1 : token, number, game };
}

/** The column's or the token's name, if it is there twice. */
export function nameGivenTwice(names: string[], { column, token }: Places): string | undefined {
  return names.find((name, place) => [column, token].some((first) => place > first && name === names[first]));
}

/** The move in a table's row or an object's values. */
export function readNamedMove(values: string[], places: Places, line: number): Entry {
  const digits = /^#?(\d+)/.exec(values[places.number] ?? '')?.[1];
  const [column, token, game] = [values[places.column], values[places.token], values[places.game]];
  return { line, column, token, game, number: digits ? Number(digits) : undefined, numbering: 'named' };
}
