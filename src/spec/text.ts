import { formatMoves } from '../board/move-list.ts';
import type { Move } from '../board/rules.ts';
import { describe, quote } from '../error.ts';
import type { Range } from '../numbers/puzzle.ts';
import { nearest } from '../text/nearest.ts';
import { unquoted } from '../text/typed.ts';
import {
  badSpec,
  checkSize,
  type Entries,
  entriesOf,
  FLAGS,
  findKey,
  givenTwice,
  keyNamed,
  type PictureSpec,
  SPEC_KEYS,
  type SpecError,
  type SpecKey,
  withErrorPlace,
} from './keys.ts';
import { textAt, tilesIn } from './values.ts';

/** These may run over several lines. */
const LONG_KEYS: readonly SpecKey[] = ['moves', 'working'];
// MyST puts a colon before a key too.
const PAIR = /^["':]?(\p{L}[\p{L}\d _-]{0,60})["']?\s*[:=](.*)$/su;
const QUOTED =
  /^("(?:[^"\\]|\\.){0,2000}"|'[^']*'|“[^”]*”|‘[^‘]*’|„[^“”]*[“”]|«[^»]*»)\s*(?:[,;]\s*)?(?:(?:#|\/\/).*)?$/s;

interface Field {
  indent: number;
  parts: string[];
  /** The line of each part. The first is the key's. */
  lines: number[];
}

/** The spec in a fence's body. `lineOf` gives the line of the body, from 1, that a fault in that spec is on. */
export function readSpec(text: string): { spec: PictureSpec; lineOf(fault: SpecError): number | undefined } {
  if (typeof text !== 'string') throw badSpec(`A spec is text such as "seed: 42", but got ${describe(text)}.`);
  checkSize(text);
  const fields = new Map<SpecKey, Field>();
  let open: Field | undefined;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const content = raw.trim();
    if (content === '' || /^(#|\/\/)/.test(content)) continue;
    const [line, indent] = [index + 1, raw.length - raw.trimStart().length];
    const [, name, value] = PAIR.exec(content) ?? bareFlag(content);
    // A move such as "c: 2" and a label such as "Step 1:" are not misspelled keys.
    if (open && (!name || (!findKey(name) && (indent > open.indent || /^.\s*$|\d/.test(name))))) {
      open.parts.push(content);
      open.lines.push(line);
      continue;
    }
    withErrorPlace({ line }, () => {
      if (!name)
        throw badSpec(
          `${quote(content)} needs a key, a colon and a value, as in "target: 952".${hintFor(content, indent)}`,
        );
      const key = keyNamed(name.trim());
      if (fields.has(key)) throw givenTwice(key);
      fields.set(key, { indent, parts: [value.trim()], lines: [line] });
      open = LONG_KEYS.includes(key) ? fields.get(key) : undefined;
    });
  }
  const spec = Object.fromEntries([...fields].map(([key, { parts }]) => [key, valueOfLines(key, parts)]));
  function lineOf({ key, valueLine }: SpecError): number | undefined {
    if (!key || !(key in spec)) return undefined;
    const { lines } = fields.get(key) as Field;
    // A value may start below its key, so its lines are counted from its end. In quotes, they may all be on one.
    return (valueLine && lines.at(valueLine - 1 - spec[key].split('\n').length)) ?? lines[0];
  }
  return { spec, lineOf };
}

function hintFor(content: string, indent: number): string {
  if (/\bt\.\w+\(/.test(content)) return ' For turtle code, open the fence with js turtleboard.';
  if (/^[\d(][\d\s().]*[-+−×÷*x/^]/.test(content)) return ' For a sum, put "expression:" before it.';
  return indent > 0 ? ' Only "working" and "moves" can go on to another line.' : '';
}

function bareFlag(content: string): [line: string, name: string | undefined, value: string] {
  const name = withoutComment(content);
  return [content, FLAGS.includes(findKey(name) as SpecKey) ? name : undefined, 'yes'];
}

function withoutComment(text: string): string {
  return text.split(/(?:^|\s)(?:#|\/\/)/, 1)[0].trim();
}

function valueOfLines(key: SpecKey, parts: string[]): string {
  // YAML opens a block of lines with | or >.
  const lines = parts.length > 1 && /^([|>][-+]?)?$/.test(parts[0]) ? parts.slice(1) : parts;
  const quoted = lines.length === 1 ? QUOTED.exec(lines[0])?.[1] : undefined;
  const literal = fromJSON(quoted ?? lines.join('\n')) ?? quoted?.slice(1, -1);
  if (literal !== undefined) return literal;
  // A caption such as "Puzzle #3" is all caption.
  if (key === 'caption' || key === 'alt') return lines[0];
  if (key === 'background' && lines[0].startsWith('#'))
    return `#${withoutComment(lines[0].slice(1))}`.replace(/[,;]$/, '');
  const text = lines.map(withoutComment).join('\n');
  return unquoted(text.replace(/[,;]$/, '').trim());
}

function fromJSON(text: string): string | undefined {
  try {
    return text.startsWith('"') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a fence's body: a `key: value` on each line. The values stay text, and `drawPicture` checks them. */
export function parseSpec(text: string): PictureSpec {
  return readSpec(text).spec;
}

/** Writes a fence's body, which `parseSpec` reads back. */
export function formatSpec(spec: PictureSpec): string {
  const entries = entriesOf(spec);
  const keys = SPEC_KEYS.filter((key) => key in entries);
  return keys.map((key) => formatEntry(key, asText(entries, key))).join('\n');
}

function asText(entries: Entries, key: SpecKey): string {
  const value = entries[key];
  if (FLAGS.includes(key) && (typeof value === 'boolean' || value === '')) return value === false ? 'no' : 'yes';
  if (key === 'moves' && Array.isArray(value)) return formatMoves(value as Move[]);
  if (key === 'tiles' && Array.isArray(value)) return tilesIn(value).map(describe).join(' ');
  if (key === 'difficulty' && typeof value === 'object') {
    return `${describe((value as Range).min)}-${describe((value as Range).max)}`;
  }
  return textAt(entries, key) ?? '';
}

/** Plainly where that reads back the same, and otherwise in quotes. */
function formatEntry(key: SpecKey, text: string): string {
  const lines = text.split('\n');
  const plain = lines.length > 1 ? [`${key}:`, ...lines].join('\n  ') : `${key}: ${text}`.trimEnd();
  const quoted = `${key}: ${JSON.stringify(text)}`;
  try {
    // Three backticks on a line of their own would close the fence.
    return parseSpec(plain)[key] === text && !text.includes('```') ? plain : quoted;
  } catch {
    return quoted;
  }
}

/** A key with its sign, a value in quotes, or a word. */
const PIECE =
  /:?(\p{L}[\p{L}_-]*) ?[=:]\s*|("(?:[^"\\]|\\.)*"|'[^']*'|“[^”]*”|‘[^‘]*’(?!\p{L})|„[^“”]*[“”]|«[^»]*»)|\S+/gu;

/** What a fence of code may have besides a picture's keys. */
const LESSON_KEYS = ['editable', 'goal', 'ignore'] as const;
type LineKey = SpecKey | (typeof LESSON_KEYS)[number];

/** These may have spaces in their value with no quotes around it. */
const SPACED_KEYS: readonly LineKey[] = [
  'seed',
  'moves',
  'tiles',
  'working',
  'expression',
  'caption',
  'alt',
  'background',
  'goal',
  'ignore',
];

/** Reads keys on one line, as a fence's opening line has them: `animated width=300 caption="Round 1"`. */
export function readLine(line: string, isOfCode = false): Partial<Record<LineKey, string>> {
  const values = new Map<LineKey, string[]>();
  let open: LineKey | undefined;
  function named(name: string): LineKey {
    const meant = findKey(name) ? undefined : (nearest(name.toLowerCase(), LESSON_KEYS) as LineKey | undefined);
    // On a spec, "goal" is most likely meant for "target".
    if (!meant || (!isOfCode && meant !== 'editable')) return keyNamed(name);
    if (!isOfCode)
      throw badSpec('Only code can be editable. Open its fence with js turtleboard or python turtleboard.');
    if (meant !== name.toLowerCase()) throw badSpec(`A fence has no key ${quote(name)}. Did you mean "${meant}"?`);
    return meant;
  }
  function begin(key: LineKey, words: string[]): void {
    if (values.has(key)) throw givenTwice(key as SpecKey);
    values.set(key, words);
  }
  for (const [piece, name, quoted] of line.matchAll(PIECE)) {
    const words = open && values.get(open);
    const word = piece.replace(/[,;]$/, '');
    const isFlag = FLAGS.includes(findKey(word) as SpecKey) || (isOfCode && word.toLowerCase() === 'editable');
    if (name) {
      open = named(name);
      begin(open, []);
    } else if (quoted && words?.length === 0) {
      words.push(quoted.slice(1, -1).replace(/\\(["\\])/g, '$1'));
      open = undefined;
    } else if (isFlag && words?.length !== 0) {
      begin(named(word), ['yes']);
      open = undefined;
    } else if (open && words) {
      words.push(piece);
      if (!SPACED_KEYS.includes(open)) open = undefined;
    } else if (/^(js|ts|py|python)$/i.test(piece)) {
      throw badSpec(`For code, put the language first: ${piece} turtleboard.`);
    } else if (!/^[,;]$/.test(piece)) {
      throw badSpec(`${quote(piece)} needs a value, as in ${named(piece)}=….`);
    }
  }
  return Object.fromEntries([...values].map(([key, words]) => [key, words.join(' ').replace(/[,;]$/, '')]));
}
