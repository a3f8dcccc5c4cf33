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
export function withoutMarkup(marked: string): string {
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

export function blank(mark: string): string {
  return ' '.repeat(mark.length);
}
