import { type Fraction, formatFraction } from '../fraction.ts';
import { brief, Fault } from './fault.ts';
import { CARD, MIXED, NUMBER, type WrittenSymbol, writtenValue } from './symbols.ts';

const THINGS = '(?:numbers?|tiles?|cards?)';
const LEFT = `(?:${THINGS} +)?(?:left(?: ?over| with)?|remaining|leaving)(?: +${THINGS})?(?: +are)?(?![a-z])(?: *[:=])?`;
const FORMS = [
  `\\( *${LEFT}[^()\\n]*\\)`,
  `\\[ *${LEFT}[^[\\]\\n]*\\]`,
  `\\([^()\\n:=]*(?:left|remaining)\\)`,
  `${LEFT}(?:[^\\n;.]|\\.\\d)*`,
];

/** `(left: 4 6)`, `[left: 4 6]`, `(4 and 6 left)` or `remaining: 4, 6`, with any dash or arrow that leads to it. */
export const NOTE = new RegExp(`(?:(?:[-=]>|[-=|]) *)?(?:${FORMS.join('|')})`, 'y');

const WORDS = new RegExp(`^[-=|]>?|${LEFT}|\\band\\b`, 'g');
const FRACTION = `\\d+/\\d+|\\\\[cdt]?frac\\{\\d+\\}\\{\\d+\\}|[¼-¾⅐-⅞]|${CARD.source}`;
/** `8 1/3` and `4,100` may each be one number or two. */
const READINGS = [`${MIXED.source}|${FRACTION}|${NUMBER.source}`, `${FRACTION}|\\d+(?:\\.\\d+)?`].map(
  (number) => new RegExp(`(-?)(${number})|[^ ,()[\\]{}]`, 'g'),
);

/** A step swaps two numbers for its result. If they are gone already, it only repeats what was done. */
export function leftAfter(left: readonly string[], used: readonly Fraction[], result: Fraction): readonly string[] {
  const rest = [...left];
  for (const number of used.map(formatFraction)) {
    if (!rest.includes(number)) return left;
    rest.splice(rest.indexOf(number), 1);
  }
  return [...rest, formatFraction(result)];
}

/** Refuses a note unless it lists the numbers in `left`, in any order. */
export function checkNote(note: WrittenSymbol, left: readonly string[]): void {
  const list = note.plain.replace(WORDS, ' ');
  for (const reading of READINGS) {
    const listed = [...list.matchAll(reading)].map(([, minus, number]) => {
      if (!number) throw new Fault('syntax', note, 'A note of what is left can list only numbers, as in (left: 4 6).');
      const value = writtenValue(number);
      return value && `${minus && '−'}${formatFraction(value)}`;
    });
    if (listed.sort().join() === [...left].sort().join()) return;
  }
  throw new Fault('wrong-result', note, `This note is not right. What is left here is ${brief(left.join(', '))}.`);
}
