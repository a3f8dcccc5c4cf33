import { duration } from '../../drawing/frame.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { type Cell, type Game, landings, type TokenType, winningCells } from '../rules.ts';
import type { RecordedTheme } from '../theme.ts';
import { centerOf } from './grid.ts';

/** One move, with its times in seconds. */
export interface Turn extends Cell {
  token: TokenType;
  falls: number;
  /** When it first touches, and when its bounce is over. */
  touches: number;
  rests: number;
  /** Its marker. */
  ends: number;
}

/** A `land` or a `win`, which stands in for the token of one turn for a while. */
export interface Showing {
  turn: number;
  drawing: Drawing;
  from: number;
  to: number;
}

export interface Timetable {
  turns: Turn[];
  showings: Showing[];
}

/** Up, and then as long again down. */
export const BOUNCE = 0.06;

const [PAUSE_BEFORE, PAUSE_AFTER] = [0.02, 0.06];

/** The four are marked in this time, which also lets a brief `land` finish. Then they play their `win`. */
const MARKING = 0.9;
const PAUSE_AFTER_WIN = 0.4;

/** When everything in a game happens. Tokens fall from the height `top`. Move `restsAt` waits for every `land` to end. */
export function timetableOf(
  game: Game,
  { tokens }: RecordedTheme,
  top: number,
  showsWin: boolean,
  restsAt?: number,
): Timetable {
  const turns: Turn[] = [];
  const showings: Showing[] = [];
  function show(turn: number, drawing: Drawing | undefined, from: number): void {
    if (!drawing || duration(drawing) === 0) return;
    for (const earlier of showings) if (earlier.turn === turn) earlier.to = Math.min(earlier.to, from);
    showings.push({ turn, drawing, from, to: from + duration(drawing) });
  }

  for (const [index, landing] of landings(game).entries()) {
    const { land, win } = tokens[landing.token - 1];
    const before = turns.at(-1);
    if (before && index === restsAt) before.ends = Math.max(before.ends, ...showings.map(({ to }) => to + PAUSE_AFTER));
    const falls = (before?.ends ?? 0) + PAUSE_BEFORE;
    const touches = falls + 0.016 * Math.sqrt(top - centerOf(landing).y);
    const rests = touches + 2 * BOUNCE;
    const turn = { ...landing, falls, touches, rests, ends: rests + PAUSE_AFTER };
    turns.push(turn);
    show(index, land, rests);
    if (!showsWin || index + 1 !== game.winningMove) continue;
    for (const { column } of winningCells(game)) {
      show(
        turns.findLastIndex((other) => other.column === column),
        win,
        rests + MARKING,
      );
    }
    turn.ends = rests + MARKING + (win ? duration(win) : 0) + PAUSE_AFTER_WIN;
  }
  return { turns, showings };
}
