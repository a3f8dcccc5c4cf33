import { measureText } from '../../turtle/writing.ts';

/** A4, in points. */
export const PAGE = { width: 595, height: 842, background: 'paper' };
export const [WIDTH, TOP, ROOM] = [523, 356, 740];
export const [LEFT, RIGHT] = [-WIDTH / 2, WIDTH / 2];

/** Breaks between words, and inside one that is wider than the page, as a long path may be. */
export function linesOf(paragraph: string, size: number): string[] {
  const fits = (text: string) => measureText(text, { size }).width <= WIDTH;
  const lines = [''];
  for (const piece of paragraph.split(/(?<= )/).flatMap((word) => (fits(`   ${word}`) ? [word] : [...word]))) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(`   ${piece}`);
  }
  return lines;
}
