const QUOTES = ['""', "''", '“”', '‘’', '``'];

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
