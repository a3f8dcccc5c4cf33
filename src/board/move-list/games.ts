import { quote } from '../../error.ts';
import { type Entry, ListError } from './entry.ts';
import type { Line } from './source.ts';

/** "Game 2", "Match B" or "game": 2, where it opens a line or a cell and no sentence runs on from it. */
const HEADING =
  /(?:^|[,;|\t{]| {2})[^\p{L}\d]{0,9}(?:game|match)(?:["']?:|[ _])? ?#?(\d+|(?<= )(?:[a-z]|one|two|three))(?= ?(?:[^\w ]|$)| {2}| of )/giu;
const NEW_GAME = [
  /^ *(?:```|~~~\w*$)/, // a second block of code
  /^#{2,6} \p{L}{3}/u, // a second section
  /^\W*(?:game|match)[ _]?#?(?:\d|(?<= )(?:[b-z]|two|three)\b)/i,
  /^\W*(?:a |the )?(?:new|next|second|third|another|\d\w\w) (?:game|match)\b/i,
];

/** The error for a text that holds more than one game. `sign` is what shows it. */
export function twoGames(sign: string, line: number): ListError {
  const where = `${quote(sign.trim())} on line ${line}`;
  const message = `${where} seems to start another game, so the moves are ambiguous. Keep only the game to play.`;
  return new ListError('ambiguous-move-list', message, line);
}

/** Refuses a text whose headings name two games, one above the other or side by side. */
export function checkHeadings(lines: Line[]): void {
  let first: string | undefined;
  for (const { text, number } of lines) {
    for (const [heading, name] of text.matchAll(HEADING)) {
      first ??= name.toLowerCase();
      if (name.toLowerCase() !== first) throw twoGames(heading.replace(/^\W+/, ''), number);
    }
  }
}

/** Whether a line that stands between two moves parts two games, even as a comment. */
export function partsGames({ whole }: Line): boolean {
  return NEW_GAME.some((pattern) => pattern.test(whole));
}

/** Refuses moves that say they belong to different games, in a table's cell or under an object's key. */
export function checkSameGame(entries: Entry[]): void {
  let first: string | undefined;
  for (const entry of entries) {
    if ('fault' in entry || entry.game === undefined) continue;
    first ??= entry.game;
    if (entry.game !== first) throw twoGames(`Game ${entry.game}`, entry.line);
  }
}
