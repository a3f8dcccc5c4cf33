import { fixedGames } from '../board/fixed-games.ts';
import { parseMoves } from '../board/move-list.ts';
import { GENERATORS, type Generator, randomGame } from '../board/random-game.ts';
import type { Move } from '../board/rules.ts';
import { oneOf, TurtleboardError } from '../error.ts';
import { freshSeed } from '../random.ts';
import { isScript } from '../run/files/names.ts';
import { isPicture } from './formats.ts';
import { readInput } from './read-input.ts';

export interface MoveFlags {
  seed?: string;
  moves?: string;
  fixed?: string;
  generator?: string;
}

const kebabCase = (name: string) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const FIXED = Object.fromEntries(Object.entries(fixedGames).map(([name, moves]) => [kebabCase(name), moves]));

export const FIXED_NAMES = Object.keys(FIXED);

export const GENERATOR_OPTION = [
  '--generator <name>',
  "turtleboard (the default), or python for the assignment's games",
] as const;

export function chooseGenerator(name = 'turtleboard'): Generator {
  return oneOf('--generator', name.toLowerCase(), GENERATORS);
}

/** The moves from the one source that was given. With none, a seed is picked, and returned so it can be shown. */
export async function chooseMoves(
  file: string | undefined,
  { seed, moves, fixed, generator: named }: MoveFlags,
): Promise<{ moves: readonly Move[]; pickedSeed?: number }> {
  const sources = { [`the file "${file}"`]: file, '--seed': seed, '--moves': moves, '--fixed': fixed };
  const given = Object.keys(sources).filter((name) => sources[name] !== undefined);
  if (given.length > 1) {
    if (file !== undefined) refuseIfMisplaced(file);
    const advice = file === undefined ? '' : ' If a value has spaces, put it in quotes.';
    const message = `A game has one source of moves, but got ${given.join(' and ')}. Keep one.${advice}`;
    throw new TurtleboardError('bad-argument', message);
  }
  if (named !== undefined && given.length > 0 && seed === undefined) {
    const message = `--generator is for a game from a seed, and ${given[0]} gives the game. Keep one.`;
    throw new TurtleboardError('bad-argument', message);
  }
  const generator = chooseGenerator(named);
  if (file !== undefined) return { moves: await movesIn(file) };
  if (moves !== undefined) return { moves: parseMoves(moves) };
  if (fixed !== undefined) return { moves: FIXED[oneOf('--fixed', fixed, FIXED_NAMES)] };
  if (seed !== undefined) return { moves: randomGame(seed, { generator }) };
  const pickedSeed = freshSeed();
  return { moves: randomGame(pickedSeed, { generator }), pickedSeed };
}

async function movesIn(file: string): Promise<readonly Move[]> {
  try {
    return parseMoves(await readInput(file));
  } catch (error) {
    // A list of moves may have any name, so its name is doubted only now.
    if (((error as Error).cause as NodeJS.ErrnoException | undefined)?.code !== 'EISDIR') refuseIfMisplaced(file);
    throw error;
  }
}

/** A theme or a picture whose option was left out lands where the list of moves goes. */
function refuseIfMisplaced(file: string): void {
  if (!isScript(file) && !isPicture(file)) return;
  const advice = isScript(file)
    ? `To use it as the theme, write --theme ${file}`
    : `To save the picture, write -o ${file}`;
  throw new TurtleboardError('bad-argument', `A file named by itself is read as a list of moves. ${advice}.`);
}
