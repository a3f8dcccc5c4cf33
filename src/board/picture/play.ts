// When each token falls and plays its `land` or `win`, and the recording of that.
import { duration } from '../../drawing/frame.ts';
import type { Drawing } from '../../drawing/scene.ts';
import type { Group } from '../../turtle/animation.ts';
import type { Program, Turtle } from '../../turtle/turtle.ts';
import { type Cell, COLUMNS, type Game, landings, type TokenType, winningCells } from '../rules.ts';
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
interface Showing {
  turn: number;
  drawing: Drawing;
  from: number;
  to: number;
}

interface Timetable {
  turns: Turn[];
  showings: Showing[];
}

/** Up, and then as long again down. */
const BOUNCE = 0.06;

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

/** What to do, and how many seconds from now. */
export type Cue = readonly [seconds: number, program: Program];

/** No cue waits for another. What a later one in the list paints lies on top. */
export function follow(t: Turtle, cues: readonly Cue[]): void {
  t.together(
    ...cues.map(
      ([seconds, program]) =>
        () =>
          t.wait(seconds).local({}, program),
    ),
  );
}

/** The tokens fall from the height `top`, and come to life. All moves but the last are marked. */
export function play(t: Turtle, { turns, showings }: Timetable, theme: RecordedTheme, top: number): void {
  const tokens: Group[] = [];
  const living = new Map<Showing, Group>();
  const swap = (showing: Showing, isAlive: boolean) => {
    t.animate(tokens[showing.turn], { opacity: isAlive ? 0 : 1 }, { seconds: 0 });
    t.animate(living.get(showing) as Group, { opacity: isAlive ? 1 : 0 }, { seconds: 0 });
  };

  const falls = turns.map((turn): Cue => [turn.falls, () => tokens.push(fall(t, turn, theme, top))]);
  const acts = showings.flatMap((showing): Cue[] => {
    const { x, y } = centerOf(turns[showing.turn]);
    const begin = () => {
      t.animate(tokens[showing.turn], { opacity: 0 }, { seconds: 0 }).teleport(x, y);
      living.set(
        showing,
        t.group(() => t.place(showing.drawing, { play: true })),
      );
    };
    const end = () =>
      t.remove(living.get(showing) as Group).animate(tokens[showing.turn], { opacity: 1 }, { seconds: 0 });
    return [
      [showing.from, begin],
      [showing.to, end],
    ];
  });
  // A step is a still picture, so for the instant of its marker each token is at rest.
  const markers = turns.slice(0, -1).map((turn, index): Cue => {
    const caught = showings.filter(({ from, to }) => from < turn.ends && turn.ends < to);
    const mark = () => {
      for (const showing of caught) swap(showing, false);
      t.marker(nameOf(turn, index));
      for (const showing of caught) swap(showing, true);
    };
    return [turn.ends, mark];
  });
  follow(t, [...falls, ...acts, ...markers]);
}

export function nameOf({ column, token }: Turn, index: number): string {
  return `Move ${index + 1}: ${COLUMNS[column]}${token}`;
}

/** These two curves are exact parabolas, as gravity's are. */
const FALLING = [1 / 3, 0, 2 / 3, 1 / 3] as const;
const RISING = [1 / 3, 2 / 3, 2 / 3, 1] as const;

function fall(t: Turtle, turn: Turn, theme: RecordedTheme, top: number): Group {
  const { x, y } = centerOf(turn);
  const token = t.teleport(x, top).group(() => t.place(theme.tokens[turn.token - 1].drawing));
  t.animate(token, { y }, { seconds: turn.touches - turn.falls, ease: FALLING });
  t.animate(token, { y: y + (top - y) / 40 }, { seconds: BOUNCE, ease: RISING });
  t.animate(token, { y }, { seconds: BOUNCE, ease: FALLING });
  return token;
}
