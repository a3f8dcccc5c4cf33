import { SIGNS } from '../../numbers/expression.ts';
import { formatFraction, type Operator } from '../../numbers/fraction.ts';
import { combine, isSolved, type Play, type TileInHand, tilesInHand, undo } from '../../numbers/play.ts';

/** The step being entered. Tiles are named by their ids. */
export interface Entry {
  left?: number;
  op?: Operator;
  right?: number;
  /** The digits typed so far for the number in hand. */
  typed?: string;
  /** Why the last press was refused. */
  fault?: string;
}

/** All that a press can change. */
export interface Pad {
  play: Play;
  entry: Entry;
}

const sideOf = ({ op }: Entry) => (op ? 'right' : 'left');
const flagged = ({ play, entry }: Pad, fault: string): Pad => ({ play, entry: { ...entry, fault } });

/** A fraction or a negative number is typed as the digits on top, since / and - are signs. */
const digitsOf = ({ value }: TileInHand) => String(value.numerator).replace('-', '');

function freeTiles({ play, entry }: Pad): TileInHand[] {
  return tilesInHand(play).filter(({ id }) => !entry.op || id !== entry.left);
}

function holding({ play, entry }: Pad, id: number | undefined, typed?: string): Pad {
  return { play, entry: { left: entry.left, op: entry.op, [sideOf(entry)]: id, typed } };
}

/** Once both tiles are settled, an illegal step is refused without waiting for =. */
function settled(pad: Pad, waitsForEquals: boolean): Pad {
  if (pad.entry.right === undefined) return pad;
  const done = pressEquals(pad);
  return done.entry.fault || !waitsForEquals ? done : pad;
}

export function pressTile(pad: Pad, id: number, waitsForEquals: boolean): Pad {
  const { play, entry } = pad;
  if (id === entry.right) return holding(pad, undefined);
  if (id === entry.left) return { play, entry: {} };
  return settled(holding(pad, id), waitsForEquals);
}

/** While 1 could still become 10 or 100, it waits for another digit, a sign or Enter. */
export function pressDigit(pad: Pad, digit: string, waitsForEquals: boolean): Pad {
  const typed = (pad.entry.typed ?? '') + digit;
  const fitting = freeTiles(pad).filter((tile) => digitsOf(tile).startsWith(typed));
  if (fitting.length === 0) return noSuchTile(pad, typed);
  const tile =
    fitting.find(({ value }) => formatFraction(value) === typed) ?? fitting.find((tile) => digitsOf(tile) === typed);
  const isCertain = new Set(fitting.map(({ value }) => formatFraction(value))).size === 1;
  const held = holding(pad, tile?.id, typed);
  return isCertain ? settled(held, waitsForEquals) : held;
}

function noSuchTile(pad: Pad, typed: string): Pad {
  const isTaken = tilesInHand(pad.play).some(({ value }) => formatFraction(value) === typed);
  const fault = isTaken ? `That ${typed} can be used only once.` : `There is no ${typed} to use.`;
  return flagged(holding(pad, undefined), `${fault} Choose another tile.`);
}

/** Moves the choice along the rack. */
export function pressArrow(pad: Pad, by: 1 | -1): Pad {
  const tiles = freeTiles(pad);
  const at = tiles.findIndex(({ id }) => id === pad.entry[sideOf(pad.entry)]);
  return holding(pad, tiles.at(at < 0 ? Math.min(by, 0) : (at + by) % tiles.length)?.id);
}

/** As on a calculator, a sign finishes a whole step, and with no number before it carries on from the last result. */
export function pressSign(pad: Pad, op: Operator): Pad {
  const { play, entry } = pad;
  if (entry.typed || entry.right !== undefined) {
    if (entry[sideOf(entry)] === undefined) return noSuchTile(pad, entry.typed ?? '');
    if (entry.op) {
      const done = pressEquals(pad);
      return done.entry.fault || isSolved(done.play) ? done : pressSign(done, op);
    }
  }
  const left = entry.left ?? (play.steps.length > 0 ? play.puzzle.tiles.length + play.steps.length - 1 : undefined);
  if (left === undefined) return flagged(pad, `Choose a number first, and then ${SIGNS[op]}.`);
  return { play, entry: { left, op } };
}

export function pressEquals(pad: Pad): Pad {
  const { left, op, right, typed } = pad.entry;
  if (typed && pad.entry[sideOf(pad.entry)] === undefined) return noSuchTile(pad, typed);
  if (left === undefined) return { play: pad.play, entry: {} };
  if (!op || right === undefined) return flagged(pad, `Choose ${op ? 'a second number' : 'a sign'} to make a step.`);
  const result = combine(pad.play, left, op, right);
  return result.legal ? { play: result.play, entry: {} } : { play: pad.play, entry: { fault: result.message } };
}

/** Takes back the last number or sign, or else the last step. */
export function pressBackspace(pad: Pad): Pad {
  const { play, entry } = pad;
  if (entry.typed && entry.typed.length > 1) {
    return [...entry.typed.slice(0, -1)].reduce(
      (next, digit) => pressDigit(next, digit, true),
      holding(pad, undefined),
    );
  }
  if (entry.typed || entry[sideOf(entry)] !== undefined) return holding(pad, undefined);
  if (entry.op) return { play, entry: { left: entry.left } };
  return { play: entry.fault || play.steps.length === 0 ? play : undo(play), entry: {} };
}
