import { quote } from '../../error.ts';
import { type Group, groupsIn } from './brackets.ts';
import type { Entry } from './entry.ts';
import { moveFrom, nameGivenTwice, nameOf, placesIn } from './names.ts';

/** Whether a group was meant as a move, sound or not, unlike "(period 2)", "[INFO]" or "goto(0, 0)". */
export function isMove(group: Group): boolean {
  const { items } = group;
  if (items.some((item) => item.key !== undefined)) {
    const keys = items.map((item) => nameOf(item.key));
    const { column, token } = placesIn(keys);
    if (keys.includes('moves')) return false;
    if (column >= 0 || /^['"]?\d/.test(items[token]?.text ?? '')) return true;
  }
  if (group.opening === '{' || items.slice(0, 2).some((item) => typeof item.parts[0] === 'object')) return false;
  const [first = '', second = ''] = items.slice(0, 2).map((item) => item.text);
  if (/^(?:['"][a-z]['"]|[a-z] \d+$)/i.test(first)) return true;
  if (/^['"]?\d/.test(second) && /^['"]?[a-z]['"]?$/i.test(first)) return true;
  return items.length === 2 && /^(?:['"].*)?,\d$|^\d,['"][a-g]['"]$/i.test(`${first},${second}`);
}

/** Reads ['c', 2], ('c', 2) or { column: 'c', token: 2 }. */
export function readMove(group: Group): Entry {
  const { items, line } = group;
  if (!group.closed) return { line, fault: 'its closing bracket is missing. Was it cut off?' };
  if (items.some((item) => item.key !== undefined)) return readNamed(group);
  // NumPy prints no commas.
  const isSpaced = items.length === 1 && groupsIn(items[0]).length === 0;
  const values = isSpaced ? unquoted(items[0].text).split(/\s+/) : items.map((item) => item.text);
  if (values.length > 2) return { line, fault: `it has ${values.length} parts, but a move is a column and a token.` };
  const [column = '', token = ''] = values.map(unquoted);
  return { line, column, token };
}

function readNamed({ items, line }: Group): Entry {
  // A lost quote makes one text of the end of this move and the start of the next.
  if (items.some((item) => item.key === undefined || /\}\s*,\s*\{/.test(groupsIn(item)[0] ? '' : item.text))) {
    return { line, fault: 'each part needs a name and a value. Is a quote or a colon missing?' };
  }
  const keys = items.map((item) => nameOf(item.key));
  const places = placesIn(keys);
  const twice = nameGivenTwice(keys, places);
  if (twice !== undefined) return { line, fault: `it gives ${quote(twice)} twice. Keep one.` };
  const values = items.map((item) => unquoted(item.text));
  return { ...moveFrom(values, places, line), isTurn: keys[places.number] === 'turn' };
}

function unquoted(text: string): string {
  return text.replace(/^["'`]{1,2}|["'`]{1,2}$/g, '');
}
