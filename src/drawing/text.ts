import { EM, glyphOf, kerningOf } from './font.ts';

/** In ems. With this baseline, capitals and digits sit in the middle of their line. */
export const LINE_HEIGHT = 1.2;
export const BASELINE = 0.25;

/** A line of text set in font units. Spaces take room, and are not among its letters. */
interface SetLine {
  text: string;
  letters: string[];
  offsets: number[];
  width: number;
}

/** Top line first. */
export function setText(text: string, bold: boolean): SetLine[] {
  return text
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .map((line) => setLine(line, bold));
}

function setLine(text: string, bold: boolean): SetLine {
  const line: SetLine = { text, letters: [], offsets: [], width: 0 };
  let before = '';
  for (const letter of lettersOf(text.replace(/[\t\p{Zs}]/gu, ' ').replace(/[\p{Cc}\p{Cs}\u00ad\u200b\ufeff]/gu, ''))) {
    line.width += kerningOf(before, letter, bold);
    if (letter !== ' ') {
      line.letters.push(letter);
      line.offsets.push(line.width);
    }
    line.width += glyphOf(letter, bold)?.advance ?? EM;
    before = letter;
  }
  return line;
}

/** What a reader counts as letters: an emoji with its modifiers is one. */
function lettersOf(text: string): string[] {
  return text.match(/\p{RI}\p{RI}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.?)*/gsu) ?? [];
}
