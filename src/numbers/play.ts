import { describe, TurtleboardError } from '../error.ts';
import { type Expression, SIGNS, type Step, stepOf } from './expression.ts';
import { type Fraction, formatFraction, fraction, isEqual, isWhole, type Operator } from './fraction.ts';
import { checkPuzzle, type Puzzle, rulesNamed } from './puzzle.ts';
import { type Solution, solveFrom } from './solve.ts';

/** Two tiles by their ids. The puzzle's tiles are numbered from 0, and each step's result takes the next number. */
export interface PlayedStep {
  readonly left: number;
  readonly op: Operator;
  readonly right: number;
}

/** A puzzle in mid-play, as plain JSON. Everything else is worked out from it. */
export interface Play {
  readonly puzzle: Puzzle;
  readonly steps: readonly PlayedStep[];
}

export interface TileInHand {
  readonly id: number;
  /** Its place on the rack. A result takes the place of the second tile, so that no other tile moves. */
  readonly place: number;
  readonly value: Fraction;
  readonly expression: Expression;
}

interface Refusal {
  readonly legal: false;
  readonly reason: 'syntax' | 'not-a-tile' | 'tile-reused' | 'not-positive' | 'fraction' | 'divide-by-zero';
  readonly message: string;
}

export function startPlay(puzzle: Puzzle): Play {
  checkPuzzle(puzzle);
  const { tiles, target, rules } = puzzle;
  return { puzzle: { tiles: [...tiles], target, ...(rules && { rules }) }, steps: [] };
}

/** Two tiles become one, or the step is refused in a pupil's words. */
export function combine(
  play: Play,
  left: number,
  op: Operator,
  right: number,
): { readonly legal: true; readonly play: Play; readonly tile: TileInHand; readonly step: Step } | Refusal {
  const played = { left, op, right };
  const result = attempt(play.puzzle, replay(play), played);
  return result.legal ? { ...result, play: { puzzle: play.puzzle, steps: [...play.steps, played] } } : result;
}

export function undo(play: Play): Play {
  return { puzzle: play.puzzle, steps: play.steps.slice(0, -1) };
}

export function startOver(play: Play): Play {
  return { puzzle: play.puzzle, steps: [] };
}

/** In the order of their places. */
export function tilesInHand(play: Play): TileInHand[] {
  return replay(play).hand;
}

export function stepsTaken(play: Play): Step[] {
  return replay(play).steps;
}

/** The tile that solves the puzzle, whose expression is the player's method. */
export function solvingTile(play: Play): TileInHand | undefined {
  const hand = tilesInHand(play);
  if (rulesNamed(play.puzzle.rules).everyTile && hand.length > 1) return undefined;
  return hand.find(({ value }) => isEqual(value, fraction(play.puzzle.target)));
}

export function isSolved(play: Play): boolean {
  return solvingTile(play) !== undefined;
}

/** The steps that play out an expression whose leaves point into the hand. */
function stepsFor(play: Play, expression: Expression): PlayedStep[] {
  const hand = tilesInHand(play);
  const firstNewId = play.puzzle.tiles.length + play.steps.length;
  const steps: PlayedStep[] = [];
  const idOf = (part: Expression): number => {
    if (!('op' in part)) return hand[part.index].id;
    const step = { left: idOf(part.left), op: part.op, right: idOf(part.right) };
    return firstNewId + steps.push(step) - 1;
  };
  idOf(expression);
  return steps;
}

/** A whole expression over the puzzle's tiles, played from the start. */
export function playOf(puzzle: Puzzle, expression: Expression): Play {
  const play = startPlay(puzzle);
  return { ...play, steps: stepsFor(play, expression) };
}

/** Refuses stored or imported data that is no legal play. */
export function checkPlay(play: Play): void {
  if (!Array.isArray(play?.steps)) {
    throw new TurtleboardError('bad-play', `A play is a puzzle and a list of steps, but got ${describe(play)}.`);
  }
  checkPuzzle(play.puzzle);
  replay(play);
}

interface Position {
  hand: TileInHand[];
  steps: Step[];
}

function replay({ puzzle, steps }: Play): Position {
  const hand = puzzle.tiles.map((tile, index) => ({
    id: index,
    place: index,
    value: fraction(tile),
    expression: { tile, index },
  }));
  const position: Position = { hand, steps: [] };
  for (const [i, played] of steps.entries()) {
    const result = attempt(puzzle, position, played);
    if (!result.legal) throw new TurtleboardError('bad-play', `Step ${i + 1}: ${result.message}`);
    position.hand = position.hand
      .filter(({ id }) => id !== played.left)
      .map((tile) => (tile.id === played.right ? result.tile : tile));
    position.steps.push(result.step);
  }
  return position;
}

function attempt(
  puzzle: Puzzle,
  { hand, steps }: Position,
  played: PlayedStep,
): { legal: true; tile: TileInHand; step: Step } | Refusal {
  if (typeof played?.op !== 'string' || !Object.hasOwn(SIGNS, played.op)) {
    return refuse('syntax', 'A step needs a sign: +, −, × or ÷.');
  }
  const [left, right] = [played.left, played.right].map((wanted) => hand.find(({ id }) => id === wanted));
  if (!left || !right) return refuse('not-a-tile', 'That tile is not in your hand. Choose one that is left.');
  if (left === right) {
    return refuse('tile-reused', `That ${formatFraction(left.value)} can be used only once. Choose another tile.`);
  }
  const step = stepOf(left.value, played.op, right.value);
  if (!step)
    return refuse('divide-by-zero', `${formatFraction(left.value)} ÷ 0 has no answer: you cannot divide by 0.`);
  const fault = rulesNamed(puzzle.rules).wholeSteps && faultIn(step);
  if (fault) return fault;
  const expression = { op: played.op, left: left.expression, right: right.expression };
  const tile = { id: puzzle.tiles.length + steps.length, place: right.place, value: step.value, expression };
  return { legal: true, tile, step };
}

function faultIn({ left, op, right, value }: Step): Refusal | undefined {
  const sum = `${formatFraction(left)} ${SIGNS[op]} ${formatFraction(right)}`;
  if (!isWhole(value)) return refuse('fraction', `${sum} is not a whole number, and every step must be one.`);
  if (value.numerator > 0n) return undefined;
  if (value.numerator === 0n) return refuse('not-positive', `${sum} is 0, and every step must be above 0.`);
  return refuse('not-positive', `${sum} is below 0, and every step must be above 0. Put the larger number first.`);
}

function refuse(reason: Refusal['reason'], message: string): Refusal {
  return { legal: false, reason, message };
}

/** Each gives away more than the one before. */
export const HINT_STAGES = ['tile', 'step', 'rest'] as const;
type HintStage = (typeof HINT_STAGES)[number];

type Hint = { readonly message: string } & (
  | { readonly kind: 'tile'; readonly id: number }
  // `play` is the position once the steps are taken.
  | { readonly kind: 'step' | 'rest'; readonly lines: readonly string[]; readonly play: Play }
  // `count` is the fewest steps to take back.
  | { readonly kind: 'undo'; readonly count: number }
  | { readonly kind: 'solved' | 'nearest' | 'impossible' }
);

/** Help from the position reached. Where Countdown's target is out of reach, it leads to the nearest value. */
export function hintFor(play: Play, stage: HintStage = 'tile'): Hint {
  const { target } = play.puzzle;
  if (isSolved(play)) return { kind: 'solved', message: `You have made ${target}.` };
  const best = bestSolution(startOver(play));
  if (!best) return { kind: 'impossible', message: `These numbers cannot make ${target}.` };

  const distance = Math.abs(best.value - target);
  const isBest = (way?: Solution): way is Solution => way !== undefined && Math.abs(way.value - target) === distance;
  const way = bestSolution(play);
  if (!isBest(way)) {
    let count = 1;
    for (let earlier = undo(play); !isBest(bestSolution(earlier)); earlier = undo(earlier)) count++;
    const fault = distance === 0 ? `This cannot get to ${target}` : `You can get nearer to ${target} another way`;
    return { kind: 'undo', count, message: `${fault}. Undo ${count === 1 ? 'the last step' : `${count} steps`}.` };
  }
  if (!('op' in way.expression)) {
    return { kind: 'nearest', message: `${target} cannot be made, and your ${way.value} is as near as it gets.` };
  }
  const aim = distance === 0 ? '' : `${target} cannot be made, so aim for ${way.value}. `;
  const steps = stepsFor(play, way.expression);
  if (stage === 'tile') {
    const id = steps[0].left;
    const [{ value }] = tilesInHand(play).filter((tile) => tile.id === id);
    return { kind: 'tile', id, message: `${aim}Start with the ${formatFraction(value)}.` };
  }
  const after = { puzzle: play.puzzle, steps: [...play.steps, ...(stage === 'step' ? steps.slice(0, 1) : steps)] };
  const lines = stepsTaken(after)
    .slice(play.steps.length)
    .map(({ text }) => text);
  return { kind: stage, lines, play: after, message: `${aim}Try ${lines.join(', then ')}.` };
}

function bestSolution(play: Play): Solution | undefined {
  const values = tilesInHand(play).map(({ value }) => value);
  return solveFrom(values, play.puzzle.target, rulesNamed(play.puzzle.rules));
}
