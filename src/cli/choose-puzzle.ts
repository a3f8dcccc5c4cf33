import type { Layout } from '../diagrams/solution.ts';
import { oneOf, TurtleboardError } from '../error.ts';
import { checkTarget, checkTiles, type Puzzle, type RulesName, rulesNamed } from '../numbers/puzzle.ts';
import { tilesIn } from '../spec/values.ts';
import { numberIn } from '../text/typed.ts';

export interface PuzzleFlags {
  target?: string;
  rules?: string;
}

export const RULES_OPTION = ['--rules <name>', 'countdown (the default) or make24'] as const;
export const TARGET_OPTION = ['--target <number>', 'the number to make; 24 under make24 unless given'] as const;

export const SHOW_OPTION = ['--show <layout>', 'the picture for -o: tree (the default), lines or brackets'] as const;

export function chooseLayout(name = 'tree'): Layout {
  return oneOf('--show', name.toLowerCase(), ['tree', 'lines', 'brackets']);
}

export function chooseTiles(words: readonly string[], rules?: string): number[] {
  const tiles = tilesIn(words.join(' '));
  checkTiles(tiles, rulesNamed(rules as RulesName));
  return tiles;
}

export function choosePuzzle(words: readonly string[], flags: PuzzleFlags): Puzzle {
  const tiles = chooseTiles(words, flags.rules);
  const rules = flags.rules as RulesName | undefined;
  if (flags.target === undefined && rules !== 'make24') {
    throw new TurtleboardError('bad-argument', 'There is no target. Add one, as in --target 952.');
  }
  const target = numberIn(flags.target ?? '24');
  checkTarget(target);
  return { tiles, target, rules };
}
