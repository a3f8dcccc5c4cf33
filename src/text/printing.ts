/** How many characters of one run's printing are shown, from its start and from its end. */
const HEAD = 20_000;
const TAIL = 2000;

/** They reverse or break the text that follows them. */
export const LAYOUT_CODES = /[\u2028-\u202e\u2066-\u2069]/g;

/** An escape code in a student's text could rewrite the lines above it in a terminal. */
export function stripControlCodes(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a color's code goes whole, so that its digits are not left
  const plain = text.replace(/\x1b\[[\d;?]*[a-z]|\r(?=\n)/gi, '');
  return plain.replace(/[^\P{Cc}\n\t]/gu, ' ').replace(LAYOUT_CODES, ' ');
}

/** Lets the start of what a program prints through, and holds back its end. */
export class OutputLimiter {
  private printed = 0;
  private tail = '';

  /** The part of `text` to show now. */
  pass(text: string): string {
    const room = Math.max(0, HEAD - this.printed);
    this.tail = (this.tail + text.slice(room)).slice(-TAIL);
    this.printed += text.length;
    return text.slice(0, room);
  }

  /** What was held back. The limiter then starts afresh. */
  release(): string {
    const rest = this.printed > HEAD + TAIL ? `\n… (too much was printed to show it all)\n${this.tail}` : this.tail;
    [this.printed, this.tail] = [0, ''];
    return rest;
  }
}

export function truncate(text: string, longest = 160): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** A name or a message as one plain line, so that it cannot pass for the lines around it. */
export function oneLine(text: string, longest?: number): string {
  return truncate(stripControlCodes(text).replace(/[\n\t]/g, ' '), longest);
}

/** The lines of a text, without their endings. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
