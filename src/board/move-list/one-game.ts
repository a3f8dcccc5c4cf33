// Lines of moves have no brackets or header to end them, so a second game shows only by what stands before it.
import { partsGames, twoGames } from './games.ts';
import type { Row } from './rows.ts';
import { isRule } from './titles.ts';

/** Words that speak of a part of one game. */
export const ABOUT_A_TURN = /\b(?:player|turn|round|move|moves \d|token|column)\b/i;
/** What a program says as a game starts or ends. */
const START_OR_END =
  /\b(?:welcome|start(?:ing|ed)?|restart|seed|finished|ended|game over|generated|end of)\b|(?:game|match)\W{0,3}\d/i;
/** Two titles, each over its own pair of a spreadsheet's columns. */
const SIDE_BY_SIDE = /\w"?(?:,,|;;|\t\t)"?\w|token.{0,40}[,;\t].{0,40}token/i;

/** Refuses lines of moves that are two games. `titles` stand above the moves, and `gaps` between them. */
export function checkOneGame(played: Row[], titles: Row[], gaps: Row[]): void {
  const openings = new Set(titles.map(openingOf));
  const isTitleAgain = (row: Row) =>
    openingOf(row) !== '' && openings.has(openingOf(row)) && !ABOUT_A_TURN.test(row.text);
  const rules = gaps.filter((row) => isRule(row.text));
  // A rule under every move is a grid, but one here and there parts games.
  const isGrid = rules.length >= played.length - 1 && !played.some(hasSeveral);
  const sign =
    gaps.find((row) => partsGames(row) || START_OR_END.test(row.text) || isTitleAgain(row)) ??
    (isGrid ? undefined : rules[0]) ??
    (played.some(hasSeveral) ? titles.find((row) => SIDE_BY_SIDE.test(row.text)) : undefined) ??
    played.find((row, index) => index > 0 && startsGame(row, played[index - 1]));
  if (sign) throw twoGames(sign.whole, sign.number);
}

function openingOf({ text }: Row): string {
  return (
    text
      .match(/\p{L}+/gu)
      ?.slice(0, 2)
      .join(' ') ?? ''
  );
}

function hasSeveral(row: Row): boolean {
  return row.entries.length > 1;
}

/** "Al: c2" and "Bo: d1" take turns, but "Monday: c2 d1" and "Tuesday: a1" are two games. */
function startsGame(row: Row, previous: Row): boolean {
  if (row.caption === undefined) return false;
  if (/\b(?:last|winning|final|best)\b/i.test(row.caption) || roundOf(row) < roundOf(previous)) return true;
  if (ABOUT_A_TURN.test(row.caption.replace(/player/i, ''))) return false;
  return hasSeveral(row) || hasSeveral(previous) || previous.caption === undefined;
}

function roundOf({ caption = '' }: Row): number {
  return Number(/round (\d+)/i.exec(caption)?.[1]);
}
