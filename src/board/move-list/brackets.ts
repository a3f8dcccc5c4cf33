// The brackets of JSON, Python and JavaScript, and one move in them.
import { quote } from '../../error.ts';
import { type Entry, nameGivenTwice, nameOf, placesIn, readNamedMove } from './entry.ts';

/** What a pair of brackets holds. */
export interface Group {
  opening: string;
  items: Item[];
  /** False if its closing bracket is missing or of the wrong kind. */
  closed: boolean;
  from: number;
  to: number;
  line: number;
  lastLine: number;
  parent?: Group;
}

/** What stands between two commas. */
export interface Item {
  key?: string;
  text: string;
  groups: Group[];
  /** Whether it has more than its groups. */
  hasWords?: boolean;
  from: number;
  line: number;
}

/** A text without its comments, its outermost groups, and the words that stand in brackets but not in quotes. */
export interface Code {
  text: string;
  groups: Group[];
  words: { word: string; from: number; parent: Group }[];
}

const CLOSING: Record<string, string> = { '[': ']', '(': ')', '{': '}' };
const PIECE = /(?<![\w'"])(?:"(?:[^"\\\n]|\\.){0,400}"|'[^'\n[\]]{0,400}'(?!\w))|[\p{L}\w]+/uy;

/** It does not call itself, so no depth of brackets overflows the stack. */
export function parseBrackets(text: string): Code {
  const code: Code = { text, groups: [], words: [] };
  let group: Group | undefined;
  let line = 1;
  const newItem = (): Item => ({ text: '', groups: [], from: 0, line });
  for (let at = 0, piece = '', previous = ''; at < text.length; at += piece.length) {
    PIECE.lastIndex = at;
    // Outside brackets is prose, where a quote may be an apostrophe.
    piece = (group && PIECE.exec(text)?.[0]) || text[at];
    if (piece === '\n') line++;
    if (piece.trim() === '') continue;
    const isFrown = !group && /^:\(\s/.test(text.slice(at - 1, at + 2));
    const isOpening = '[({'.includes(piece) && !isFrown;
    const item = group?.items.at(-1);
    if (group && item) {
      if ('])}'.includes(piece)) {
        Object.assign(group, { closed: piece === CLOSING[group.opening], to: at + 1, lastLine: line });
        if (item.text === '' && item.key === undefined) group.items.pop();
        group = group.parent;
        const outer = group?.items.at(-1);
        if (outer) outer.text = text.slice(outer.from, at + 1);
      } else if (piece === ',') group.items.push(newItem());
      else if (':='.includes(piece) && item.key === undefined && item.text === previous) {
        Object.assign(item, newItem(), { key: item.text, hasWords: false });
      } else {
        if (item.text === '') Object.assign(item, { from: at, line });
        item.text = text.slice(item.from, at + piece.length);
        item.hasWords ||= !isOpening;
        if (/^\w/.test(piece)) code.words.push({ word: piece, from: at, parent: group });
      }
    }
    if (isOpening) {
      const place = { from: at, to: text.length, line, lastLine: line, parent: group };
      group = { opening: piece, items: [newItem()], closed: false, ...place };
      (item ?? code).groups.push(group);
    }
    previous = piece;
  }
  return code;
}

/** Whether a group was meant as a move, sound or not, unlike "(period 2)", "[INFO]" or "goto(0, 0)". */
export function isMove({ items, opening }: Group): boolean {
  const keys = items.map((item) => nameOf(item.key));
  const { column, token } = placesIn(keys);
  if (keys.includes('moves')) return false;
  if (column >= 0 || /^['"]?\d/.test(items[token]?.text ?? '')) return true;
  const [first = '', second = ''] = items.slice(0, 2).map((item) => item.text);
  if (opening === '{' || /^[[({]/.test(first) || /^[[({]/.test(second)) return false;
  if (/^(?:['"][a-z]['"]|[a-z] \d+$)/i.test(first)) return true;
  if (/^['"]?\d/.test(second) && /^['"]?[a-z]['"]?$/i.test(first)) return true;
  return items.length === 2 && /^(?:['"].*)?,\d$|^\d,['"][a-g]['"]$/i.test(`${first},${second}`);
}

/** Reads ['c', 2], ('c', 2) or { column: 'c', token: 2 }. */
export function readMove({ items, line, closed }: Group): Entry {
  if (!closed) return { line, fault: 'its closing bracket is missing. Was it cut off?' };
  const values = items.map((item) => unquoted(item.text));
  if (items.every((item) => item.key === undefined)) {
    // NumPy prints no commas.
    const parts = items.length === 1 && items[0].groups.length === 0 ? values[0].split(/\s+/).map(unquoted) : values;
    if (parts.length > 2) return { line, fault: `it has ${parts.length} parts, but a move is a column and a token.` };
    return { line, column: parts[0], token: parts[1] };
  }
  // A lost quote makes one text of the end of this move and the start of the next.
  if (items.some((item) => item.key === undefined || (item.groups.length === 0 && /\}\s*,\s*\{/.test(item.text)))) {
    return { line, fault: 'each part needs a name and a value. Is a quote or a colon missing?' };
  }
  const keys = items.map((item) => nameOf(item.key));
  const places = placesIn(keys);
  const twice = nameGivenTwice(keys, places);
  if (twice !== undefined) return { line, fault: `it gives ${quote(twice)} twice. Keep one.` };
  return { ...readNamedMove(values, places, line), numbering: keys[places.number] === 'turn' ? 'turn' : 'named' };
}

function unquoted(text: string): string {
  return text.replace(/^["'`]{1,2}|["'`]{1,2}$/g, '');
}
