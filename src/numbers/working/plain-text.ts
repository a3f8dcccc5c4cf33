import { blank, withoutMarkup } from './markup.ts';

const LOOKALIKES: [RegExp, string][] = [
  [/[\r\v\f\u0085\u2028\u2029]/g, '\n'],
  [/[^\S\n]|[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]|\ufe0f/g, ' '],
  [/[‐‑‒–—―−➖]/g, '-'],
  [/[✕✖⨯хХ]/g, '×'],
  [/[∗·⋅∙]/g, '*'],
  [/[⁄∕]/g, '/'],
  [/[➗∶]/g, '÷'],
  [/➕/g, '+'],
  [/[→⇒⟶⟹➔➜➡]/g, '='],
  [/、/g, ';'],
  [/。/g, '.'],
];

/** Only words that are known to say nothing about the arithmetic: "Double:" is no label. */
export const LABEL = new RegExp(
  String.raw`step *\d+ *(?:[:.)]|$)|(?:round|question|q|puzzle|attempt|line) *\d+ *:|` +
    `(?:(?:here is|here['’]s|the|my|one|final|possible) +){0,3}` +
    String.raw`(?:answer|total|result|(?:solution|method)s?(?: \d(?=:))?|workings?|steps|expression|equation|` +
    String.raw`calculations?|check)(?: *:| +is\b(?: *:)?)?`,
  'my',
);

/** How far the full-width forms lie above ASCII. */
const FULL_WIDTH = 0xfee0;

/** One spelling for each sign, with markup and list marks blanked. Every character keeps its place, to mark faults. */
export function plainText(working: string): string {
  let text = working
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase());
  for (const [pattern, plain] of LOOKALIKES) text = text.replace(pattern, plain);
  return withoutListMarks(withoutMarkup(text).split('\n')).join('\n');
}

const NO_ARITHMETIC = new RegExp(`^ *(?:(?:${LABEL.source}) *)?$`);
/** Nothing comes before the first line for a sign to carry on from, but `- 4 + 75` may be meant as a negative. */
const FIRST_BULLET = /^ *(?:[*>]|[-+](?![\d/. ]*=)(?=.*(?:=|[a-z]:))) /;

function withoutListMarks(lines: string[]): string[] {
  const written = lines.filter((line) => !NO_ARITHMETIC.test(line));
  // These marks could also be arithmetic, so they count only where a whole list has them.
  const isList = (mark: RegExp): boolean => written.length > 1 && written.slice(0, 2).every((line) => mark.test(line));
  const bullet = isList(/^ *[-*+>] /) ? /^ *[-*+>•◦▪‣●] / : /^ *[•◦▪‣●①-⑳]/;
  const numeral = isList(/^ *(\([12]\)|[12]:) /) ? /^ *\(?(\d+)[):] / : /^ *(\d+)(?:\)|\.(?!\d))(?= *\S)/;
  const letter = /^ *[a-i][.)] /;
  let next = 1;
  const first = lines.indexOf(written[0]);
  return lines.map((line, index) => {
    if (index === first && FIRST_BULLET.test(line)) return line.replace(FIRST_BULLET, blank).replace(letter, blank);
    const numbered = numeral.exec(line);
    if (!numbered || Number(numbered[1]) !== next) return line.replace(bullet, blank).replace(letter, blank);
    next++;
    return line.replace(numeral, blank);
  });
}
