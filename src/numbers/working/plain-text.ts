import { plainCharacters } from './symbols.ts';

/** Only words that are known to say nothing about the arithmetic: "Double:" is no label. */
export const LABEL = new RegExp(
  String.raw`step *\d+ *(?:[:.)]|$)|(?:round|question|q|puzzle|attempt|line) *\d+ *:|` +
    `(?:(?:here is|here['’]s|the|my|one|final|possible) +){0,3}` +
    String.raw`(?:answer|total|result|(?:solution|method)s?(?: \d(?=:))?|workings?|steps|expression|equation|` +
    String.raw`calculations?|check)(?: *:| +is\b(?: *:)?)?`,
  'my',
);

/** One spelling for each sign, with markup and list marks blanked. Every character keeps its place, to mark faults. */
export function plainText(working: string): string {
  return withoutListMarks(withoutMarkup(plainCharacters(working)).split('\n')).join('\n');
}

const NO_ARITHMETIC = new RegExp(`^ *(?:(?:${LABEL.source}) *)?$`);
/** Nothing comes before the first line for a sign to carry on from, but `- 4 + 75` may be meant as a negative. */
const FIRST_BULLET = /^ *(?:[*·>]|[-+](?![\d/. ]*=)(?=.*(?:=|[a-z]:))) /;

function withoutListMarks(lines: string[]): string[] {
  const written = lines.filter((line) => !NO_ARITHMETIC.test(line));
  // These marks could also be arithmetic, so they count only where a whole list has them.
  const isList = (mark: RegExp): boolean => written.length > 1 && written.slice(0, 2).every((line) => mark.test(line));
  const bullet = isList(/^ *[-*·+>] /) ? /^ *[-*·+>•◦▪‣●] / : /^ *[•◦▪‣●①-⑳]/;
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

/** Marks around some text, as three groups: opener, inside, closer. A mark with no partner stays, and is refused. */
const PAIRS = [
  /(\$\$?|`{1,3})([^$`]+)(\1)/g,
  // As in Markdown, the stars hug their text. That keeps `2**3` and `2 ** 3 ** 4` powers.
  /(?<![\w)\]}*])(\*{2,3}|__?)(?![\s*_])((?:(?!\*\*)[^\n_])*[^\s*_])(\1)(?!(?<![:.]\1)[\w(])/g,
  // One star is a times sign, except around a label or at the very end.
  /(?<!\S)(\*)(?!\s)([^\n*]+)((?<=[a-z\d]:)\*|\*(?=\s*$))/g,
  /(\\(?:text(?:bf|it|rm)?|math(?:bf|rm))\{)([^{}]*)(\})/g,
  // Anywhere but alone, these are brackets: Markdown escapes (75 + 3) × 9 in the same way.
  /(\\[([])(?<=(?:^|[a-z\d]:) *..)((?:(?!\\[()[\]])[\s\S])*)(\\[)\]])(?= *(?:[.,;] *)?$)/gm,
];

/** Marks that only lay out the page. */
const LAYOUT = [
  /\\(?:begin|end)\{(?:align(?:ed)?|gather(?:ed)?|equation|split|array)\*?\}(?:(?<=n\{array\})\{[lcr]+\})?/g,
  /\\(?:left|right|bigg?[lr]?)(?= *\\?[()[\]{}])|\\boxed(?= *\{)/g,
  /\\(?:[,;:! ]|(?:q?quad|displaystyle)(?![a-z]))/g,
  /&&?(?= *(?:=|\(?left|\(?remaining))|&(?<=(?:^|=) *&)/gm,
  /\\(?=[-+*=()[\]{}])/g,
  /^ *#{1,6} /gm,
];

const FENCE = /^ *(?:```|~~~)[a-z]* *$/gm;
const ROW_END = /\\\\(?:\[[\d.]+(?:pt|mm|em|ex)\])?/g;

/** Blanks out the marks of LaTeX and Markdown that hold no arithmetic. Every character keeps its place. */
function withoutMarkup(marked: string): string {
  let text = marked.replace(FENCE, blank).replace(ROW_END, lineBreak);
  for (const pair of PAIRS) text = text.replace(pair, unwrapped);
  for (const mark of LAYOUT) text = text.replace(mark, blank);
  return text;
}

function unwrapped(_: string, opener: string, inside: string, closer: string): string {
  return blank(opener) + inside + (closer === '$$' ? lineBreak(closer) : blank(closer));
}

function lineBreak(mark: string): string {
  return '\n'.padEnd(mark.length);
}

function blank(mark: string): string {
  return ' '.repeat(mark.length);
}
