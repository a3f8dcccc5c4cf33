import type { Layout } from '../diagrams/solution.ts';
import { oneOf, TurtleboardError } from '../error.ts';
import { checkTarget, checkTiles, type Puzzle, type RulesName, rulesNamed } from '../numbers/puzzle.ts';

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

/** The number that was typed. Anything else stays text, for the library's check to name in its refusal. */
export function numberIn(text: string): number {
  const isNumber = /^[-+]?(\d{1,15}|\d{1,3}(,\d{3}){1,4})(\.\d{1,9})?$/.test(text.trim());
  return (isNumber ? Number(text.replaceAll(',', '')) : text) as number;
}

/** Tiles apart by spaces or commas. The comma in 1,000 parts nothing. */
export function chooseTiles(words: readonly string[], rules?: string): number[] {
  const tiles = (words.join(' ').match(/1,000(?![^\s,])|[^\s,]+/g) ?? []).map(numberIn);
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
