import type { GameFilter } from '../../board/game-filter.ts';
import type { Generator } from '../../board/random-game.ts';
import { MOST_MOVES, type TokenType } from '../../board/rules.ts';
import { oneOf, quote, TurtleboardError } from '../../error.ts';
import { numberIn, rangeIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { chooseGenerator } from '../choose-moves.ts';

export interface SearchFlags {
  seeds: string;
  winner?: string;
  length?: string;
  first?: string;
  generator?: string;
}

export interface Search {
  seeds: { min: number; max: number };
  filter: GameFilter;
  /** It stops once so many games fit. */
  most: number;
  generator: Generator;
}

const MOST_SEEDS = 10_000_000;

export function chooseSearch(flags: SearchFlags): Search {
  const seeds = wholeRange('--seeds', flags.seeds, '1-10000');
  if (/(?<![\d,])0\d/.test(flags.seeds))
    throw badArgument('--seeds are plain numbers, and 007 is another seed than 7. Leave out the zeros.');
  if (seeds.max - seeds.min >= MOST_SEEDS) {
    const count = (seeds.max - seeds.min + 1).toLocaleString('en');
    throw new TurtleboardError('too-large', `One search tries at most 10,000,000 seeds, and this one has ${count}.`);
  }
  const length = flags.length === undefined ? undefined : wholeRange('--length', flags.length, '38-42');
  if (length && (length.min < 0 || length.max > MOST_MOVES)) {
    throw badArgument(`A game has 0 to ${MOST_MOVES} moves, but --length is ${quote(flags.length ?? '')}.`);
  }
  const most = flags.first === undefined ? Infinity : numberIn(flags.first);
  if (flags.first !== undefined && !(Number.isInteger(most) && most > 0)) {
    throw badArgument(`--first must be a whole number above 0, but got ${quote(flags.first)}.`);
  }
  return {
    seeds,
    filter: { winner: winnerIn(flags.winner), length },
    most,
    generator: chooseGenerator(flags.generator),
  };
}

function winnerIn(text: string | undefined): GameFilter['winner'] {
  if (text === undefined) return undefined;
  const winner = oneOf('--winner', text.toLowerCase(), ['1', '2', '3', '4', 'tie']);
  return winner === 'tie' ? winner : (Number(winner) as TokenType);
}

/** One number is a range of one. */
function wholeRange(flag: string, text: string, example: string): { min: number; max: number } {
  const { min, max } = rangeIn(text) ?? { min: numberIn(text), max: numberIn(text) };
  if (!Number.isInteger(min) || !Number.isInteger(max)) {
    throw badArgument(`${flag} takes whole numbers from one to another, such as ${example}, but got ${quote(text)}.`);
  }
  if (min > max) throw badArgument(`${flag} runs from the smaller number to the larger. Did you mean ${max}-${min}?`);
  return { min, max };
}
