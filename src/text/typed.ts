const QUOTES = ['""', "''", '``', '“”', '‘’', '””', '„“', '„”', '‚‘', '‚’', '«»', '»«', '‹›', '›‹', '「」'];

/** The text inside one pair of quotes, or else the text itself. */
export function unquoted(text: string): string {
  const inside = text.slice(1, -1);
  const isQuoted = text.length > 1 && QUOTES.includes(text[0] + text.at(-1)) && !inside.includes(text.slice(-1));
  return isQuoted ? inside : text;
}

/** A name or a number, without the spaces, the quotes or the last comma around it. */
export const tidy = (text: string) => unquoted(text.trim().replace(/[,;]$/, '').trim());

/** The number that was typed. Anything else stays as it is, for a check to name in its refusal. */
export function numberIn(value: unknown): number {
  const text = typeof value === 'string' ? tidy(value) : '';
  const isNumber = /^[-+]?(\d{1,15}|\d{1,3}(,\d{3}){1,4})(\.\d{1,9})?$/.test(text);
  return (isNumber ? Number(text.replaceAll(',', '')) : value) as number;
}

/** Two numbers such as 200-300, 200..300 or 200 to 300, if that is what was typed. */
export function rangeIn(text: string): { min: number; max: number } | undefined {
  const ends = /^(-?[\d,]{1,19})\s*(?:[-–]|\.\.|to)\s*(-?[\d,]{1,19})$/i.exec(text.trim());
  return ends ? { min: numberIn(ends[1]), max: numberIn(ends[2]) } : undefined;
}

/** Characters of no width. A joiner inside an emoji, or a word of a script that needs it, is part of the text. */
const UNSEEN =
  /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?<![^ -~])[\u200c\u200d]|[\u200c\u200d](?![^ -~])/g;

/** A seed as it was meant, without what typing or pasting puts around it or hides in it. */
export function seedIn(typed: string): string {
  const plain = typed
    .replace(/\p{Zs}/gu, ' ')
    .replace(UNSEEN, '')
    .trim();
  // The foot of a worksheet prints its seed as JSON.
  if (/^"(?:[^"\\\p{Cc}]|\\["\\]){1,2000}"$/u.test(plain) && plain.includes('\\')) return JSON.parse(plain);
  const inside = unquoted(plain);
  return inside === plain ? plain : seedIn(inside);
}
