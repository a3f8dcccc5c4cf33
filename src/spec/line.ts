// Keys on one line, as a fence's opening line has them: `animated width=300 caption="Round 1"`.
import { quote } from '../error.ts';
import { badSpec, FLAGS, findKey, givenTwice, keyNamed, type SpecKey } from './keys.ts';

/** A key with its sign, a value in quotes, or a word. */
const PIECE =
  /:?(\p{L}[\p{L}_-]*) ?[=:]\s*|("(?:[^"\\]|\\.)*"|'[^']*'|“[^”]*”|‘[^‘]*’(?!\p{L})|„[^“”]*[“”]|«[^»]*»)|\S+/gu;

/** These may have spaces in their value with no quotes around it. */
const WORDY: readonly SpecKey[] = ['seed', 'moves', 'tiles', 'working', 'expression', 'caption', 'alt', 'background'];

/** Each key's value, as text. */
export function readLine(line: string): Partial<Record<SpecKey, string>> {
  const values = new Map<SpecKey, string[]>();
  let open: SpecKey | undefined;
  function begin(key: SpecKey, words: string[]): void {
    if (values.has(key)) throw givenTwice(key);
    values.set(key, words);
  }
  for (const [piece, name, quoted] of line.matchAll(PIECE)) {
    const words = open && values.get(open);
    const flag = findKey(piece.replace(/[,;]$/, ''));
    if (name) {
      open = keyNamed(name);
      begin(open, []);
    } else if (quoted && words?.length === 0) {
      words.push(quoted.slice(1, -1).replace(/\\(["\\])/g, '$1'));
      open = undefined;
    } else if (flag && FLAGS.includes(flag) && words?.length !== 0) {
      begin(flag, ['yes']);
      open = undefined;
    } else if (open && words) {
      words.push(piece);
      if (!WORDY.includes(open)) open = undefined;
    } else if (/^(js|ts)$/i.test(piece)) {
      throw badSpec(`For code, put the language first: ${piece} turtleboard.`);
    } else if (!/^[,;]$/.test(piece)) {
      throw badSpec(`${quote(piece)} needs a value, as in ${keyNamed(piece)}=….`);
    }
  }
  return Object.fromEntries([...values].map(([key, words]) => [key, words.join(' ').replace(/[,;]$/, '')]));
}
