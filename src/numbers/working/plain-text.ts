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

/** How far the full-width forms lie above ASCII. */
const FULL_WIDTH = 0xfee0;

/** One spelling for each sign, with list marks blanked out. Every character keeps its place, so faults can be marked. */
export function plainText(working: string): string {
  let text = working
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase());
  for (const [pattern, plain] of LOOKALIKES) text = text.replace(pattern, plain);
  return withoutListMarks(text.split('\n')).join('\n');
}

function withoutListMarks(lines: string[]): string[] {
  const written = lines.filter((line) => line.trim());
  // These marks could also be arithmetic, so they count only where a whole list has them.
  const isList = (mark: RegExp): boolean => written.length > 1 && written.slice(0, 2).every((line) => mark.test(line));
  const bullet = isList(/^ *[-*+>] /) ? /^ *[-*+>•◦▪‣●] / : /^ *[•◦▪‣●①-⑳]/;
  const numeral = isList(/^ *(\([12]\)|[12]:) /) ? /^ *\(?(\d+)[):] / : /^ *(\d+)(?:\)|\.(?!\d))(?= *\S)/;
  const letter = /^ *[a-i][.)] /;
  let next = 1;
  return lines.map((line) => {
    const numbered = numeral.exec(line);
    if (!numbered || Number(numbered[1]) !== next) return line.replace(bullet, blank).replace(letter, blank);
    next++;
    return line.replace(numeral, blank);
  });
}

function blank(mark: string): string {
  return ' '.repeat(mark.length);
}
