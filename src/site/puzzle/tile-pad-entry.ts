import { SIGNS } from '../../numbers/expression.ts';
import { formatFraction, type Operator } from '../../numbers/fraction.ts';
import { combine, type Play, solvingTile, stepsTaken, type TileInHand, tilesInHand, undo } from '../../numbers/play.ts';

/** The step being entered. Tiles are named by their ids. A number or a step that is refused stays in it. */
export interface Entry {
  left?: number;
  op?: Operator;
  right?: number;
  /** The digits typed so far for the number in hand. */
  typed?: string;
  /** Why the last press was refused. */
  fault?: string;
  /** The typing has gone on past a refusal. What follows was meant to build on it, so it is ignored. */
  isBlocked?: boolean;
  /** The entry of the step that the last digit finished, in case its number has more digits. */
  merged?: Entry;
}

/** All that a press can change. */
export interface Pad {
  play: Play;
  entry: Entry;
}

const HOW_TO_MEND = 'Press Backspace, or tap a tile.';

const sideOf = ({ op }: Entry) => (op ? 'right' : 'left');
const flagged = ({ play, entry }: Pad, fault: string): Pad => ({ play, entry: { ...entry, fault } });
const blocked = ({ play, entry }: Pad): Pad => ({ play, entry: { ...entry, isBlocked: true } });
const isRefusedStep = ({ fault, right }: Entry) => fault !== undefined && right !== undefined;
const namesNoTile = (entry: Entry) => entry.typed !== undefined && entry[sideOf(entry)] === undefined;

/** A fraction or a negative number is typed as the digits on top, since / and - are signs. */
const digitsOf = ({ value }: TileInHand) => String(value.numerator).replace('-', '');

/** The result of the last step. */
export function lastTile(play: Play): TileInHand | undefined {
  const id = play.puzzle.tiles.length + play.steps.length - 1;
  return play.steps.length > 0 ? tilesInHand(play).find((tile) => tile.id === id) : undefined;
}

/** Whether the steps have made the target. A target that is one of the tiles leaves other ways to try. */
export function isFinished(play: Play): boolean {
  const last = lastTile(play);
  return Boolean(last && solvingTile(play) && formatFraction(last.value) === String(play.puzzle.target));
}

function tilesBeginning({ play, entry }: Pad, typed: string): TileInHand[] {
  return tilesInHand(play).filter((tile) => (!entry.op || tile.id !== entry.left) && digitsOf(tile).startsWith(typed));
}

function holding({ play, entry }: Pad, id: number | undefined, typed?: string): Pad {
  return { play, entry: { left: entry.left, op: entry.op, [sideOf(entry)]: id, typed } };
}

/** Once both tiles are settled, an illegal step is refused without waiting for =. */
function settled(pad: Pad, waitsForEquals: boolean): Pad {
  if (pad.entry.right === undefined) return pad;
  const { play, entry } = pressEquals(pad);
  if (entry.fault) return flagged(pad, entry.fault);
  return waitsForEquals ? pad : { play, entry: { merged: pad.entry.typed ? pad.entry : undefined } };
}

export function pressTile(pad: Pad, id: number, waitsForEquals: boolean): Pad {
  const { play, entry } = pad;
  if (isRefusedStep(entry)) return { play, entry: { left: id } };
  if (id === entry.right) return holding(pad, undefined);
  if (id === entry.left) return { play, entry: {} };
  return settled(holding(pad, id), waitsForEquals);
}

export function pressDigit(pad: Pad, digit: string, waitsForEquals: boolean): Pad {
  const { play, entry } = pad;
  if (entry.isBlocked) return pad;
  if (entry.merged && tilesBeginning(pad, digit).length === 0) {
    return pressDigit({ play: undo(play), entry: entry.merged }, digit, waitsForEquals);
  }
  return typeNumber(pad, (entry.typed ?? '') + digit, waitsForEquals);
}

/** While 1 could still become 10 or 100, it waits for another digit, a sign or Enter. */
function typeNumber(pad: Pad, typed: string, waitsForEquals: boolean): Pad {
  const fitting = tilesBeginning(pad, typed);
  const tile =
    fitting.find(({ value }) => formatFraction(value) === typed) ?? fitting.find((tile) => digitsOf(tile) === typed);
  const held = holding(pad, tile?.id, typed);
  if (fitting.length === 0) return refuseNumber(held);
  const isCertain = new Set(fitting.map(({ value }) => formatFraction(value))).size === 1;
  return isCertain ? settled(held, waitsForEquals) : held;
}

function refuseNumber(pad: Pad): Pad {
  const { play, entry } = pad;
  const everHeld = [...play.puzzle.tiles.map(String), ...stepsTaken(play).map(({ value }) => formatFraction(value))];
  const typed = entry.typed ?? '';
  const fault = everHeld.includes(typed) ? `That ${typed} can be used only once.` : `There is no ${typed} to use.`;
  return flagged(pad, `${fault} ${HOW_TO_MEND}`);
}

/** Passed over, a bracket would turn `3 × (25 + 50)` into `3 × 25 + 50`. */
export function pressBracket(pad: Pad): Pad {
  return pad.entry.isBlocked
    ? pad
    : blocked(flagged(pad, `Enter one step at a time, with no brackets. ${HOW_TO_MEND}`));
}

/** Moves the choice along the rack. */
export function pressArrow(pad: Pad, by: 1 | -1): Pad {
  const tiles = tilesBeginning(pad, '');
  const at = tiles.findIndex(({ id }) => id === pad.entry[sideOf(pad.entry)]);
  return holding(pad, tiles.at(at < 0 ? Math.min(by, 0) : (at + by) % tiles.length)?.id);
}

/** As on a calculator, a sign finishes a whole step, and with no number before it carries on from the last result. */
export function pressSign(pad: Pad, op: Operator): Pad {
  const { play, entry } = pad;
  if (entry.isBlocked) return pad;
  if (entry.right !== undefined || namesNoTile(entry)) {
    const done = pressEquals(pad);
    return done.entry.fault || isFinished(done.play) ? done : pressSign(done, op);
  }
  const left = entry.left ?? lastTile(play)?.id;
  if (left === undefined) return flagged(pad, `Choose a number first, and then ${SIGNS[op]}.`);
  return { play, entry: { left, op } };
}

export function pressEquals(pad: Pad): Pad {
  const { play, entry } = pad;
  const { left, op, right } = entry;
  if (entry.isBlocked) return pad;
  if (namesNoTile(entry)) return blocked(refuseNumber(pad));
  if (left === undefined) return { play, entry: {} };
  // Enter ends a number. After `100 × 3 = 300` that number only repeats the result.
  if (!op)
    return { play, entry: { left, fault: left === lastTile(play)?.id ? undefined : 'Choose a sign to make a step.' } };
  if (right === undefined) return flagged(pad, 'Choose a second number to make a step.');
  const result = combine(play, left, op, right);
  return result.legal ? { play: result.play, entry: {} } : blocked(flagged(pad, result.message));
}

/** Takes back the last digit, number or sign, or else the last step. */
export function pressBackspace(pad: Pad): Pad {
  const { play, entry } = pad;
  if (entry.typed && entry.typed.length > 1) return typeNumber(pad, entry.typed.slice(0, -1), true);
  if (entry.typed || entry[sideOf(entry)] !== undefined) return holding(pad, undefined);
  if (entry.op) return { play, entry: { left: entry.left } };
  return { play: entry.fault || play.steps.length === 0 ? play : undo(play), entry: {} };
}
