import { type Command, Option } from 'commander';
import { drawSolution } from '../../diagrams/solution.ts';
import { quote } from '../../error.ts';
import { formatExpression, stepsOf } from '../../numbers/expression.ts';
import type { Puzzle } from '../../numbers/puzzle.ts';
import { allSolutions, type Solution, solutionsUsing, solve } from '../../numbers/solve.ts';
import { reachableTargets, waysToTargets } from '../../numbers/targets.ts';
import { puzzleOf } from '../../spec/puzzle.ts';
import { plural } from '../../text/plural.ts';
import { numberIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { chooseLayout, RULES_OPTION, repeated, SHOW_OPTION, TARGET_OPTION } from '../flags.ts';
import { addOutputOptions, Output, type OutputFlags } from '../output.ts';
import { print, printJSON } from '../terminal.ts';

interface SolveFlags extends OutputFlags {
  target?: string;
  rules?: string;
  all?: boolean;
  with?: string[];
  without?: string[];
  targets?: boolean;
  min?: string;
  max?: string;
  show?: string;
}

export const EXAMPLES = {
  'solve 25 50 75 100 3 6 --target 952': 'print the working, line by line',
  'solve 1 3 7 10 25 50 --target 765 --all --without 50': 'every way that does without the 50',
  'solve 75 3 9 4 --target 706 -o tree.svg --animated': 'save it as a tree that draws itself',
  'solve 3 3 8 8 --rules make24': 'make 24 with all four numbers',
  'solve 1 2 3 4 --targets --min 1 --max 40 --all': 'which targets these tiles reach, and in how many ways',
};

/** With no commas, like the other numbers on its line. */
const counted = (count: number, noun: string) => `${count} ${plural(count, noun)}`;

export function define(command: Command): void {
  command
    .description('solve a Countdown or Make 24 puzzle')
    .argument('[tiles...]', 'the tiles, with spaces or commas between them')
    .option(...TARGET_OPTION)
    .option(...RULES_OPTION)
    .option('--all', 'list every distinct solution; with --targets, count them')
    .option('--without <tile>', 'leave out this tile; may be repeated', repeated)
    .option('--with <tile>', 'use this tile', repeated)
    .addOption(
      new Option('--targets', 'list the targets that the tiles reach').conflicts(['target', 'with', 'output', 'show']),
    )
    .option('--min <number>', 'the lowest of those targets (101)')
    .option('--max <number>', 'the highest of those targets (999)')
    .option(...SHOW_OPTION);
  addOutputOptions(command).action((words: string[], flags: SolveFlags) =>
    (flags.targets ? showTargets : showSolutions)(words, flags),
  );
}

async function showSolutions(words: string[], flags: SolveFlags): Promise<void> {
  if ((flags.min ?? flags.max) !== undefined) throw badArgument('--min and --max set the range for --targets. Add it.');
  if (flags.with && flags.with.length > 1) throw badArgument('--with takes one tile. Keep one.');
  if (flags.all && flags.output)
    throw badArgument('-o draws one solution. Leave out --all, or choose one with: picture --solution N.');
  const output = new Output(flags);
  const layout = chooseLayout(flags.show);
  const dealt = puzzleOf({ ...flags, tiles: words.join(' ') }, '--target 952');
  const puzzle = { ...dealt, tiles: tilesLeft(dealt.tiles, flags) };
  const wanted = flags.with && puzzle.tiles[placeOf(flags.with[0], puzzle.tiles, '--with')];
  const find = () => (flags.all ? allSolutions(puzzle) : [solve(puzzle) ?? []].flat());
  const solutions = wanted === undefined ? find() : solutionsUsing(puzzle, wanted);
  const condition = wanted === undefined ? '' : ` using the ${wanted}`;

  const data = flags.all ? solutions : (solutions[0] ?? null);
  if (solutions.length === 0) {
    process.exitCode = 1;
    return flags.json ? printJSON(data) : print(`${puzzle.tiles.join(' ')} cannot make ${puzzle.target}${condition}.`);
  }
  const working = solutions[0].expression;
  await output.give({
    drawing: () => drawSolution(puzzle, { working, layout }),
    text: () => (flags.all ? listOf : workingOf)(puzzle, solutions, condition).join('\n'),
    data,
  });
}

function workingOf({ target }: Puzzle, [{ value, expression }]: Solution[], condition: string): string[] {
  const lines = 'op' in expression ? stepsOf(expression).map(({ text }) => text) : [`${value} is one of the tiles.`];
  if (value === target) return lines;
  return [
    ...lines,
    '',
    `${target} cannot be made${condition}. The nearest is ${value}, ${Math.abs(value - target)} away.`,
  ];
}

function listOf({ target }: Puzzle, solutions: Solution[], condition: string): string[] {
  const distance = Math.abs(solutions[0].value - target);
  const heading =
    distance === 0
      ? `${counted(solutions.length, 'solution')}${condition}:`
      : `${target} cannot be made${condition}. ${counted(solutions.length, 'way')} to get ${distance} away:`;
  return [heading, ...solutions.map(({ value, expression }) => `${formatExpression(expression)} = ${value}`)];
}

async function showTargets(words: string[], flags: SolveFlags): Promise<void> {
  // Any target will do, as only the tiles and the rules are wanted.
  const dealt = puzzleOf({ ...flags, tiles: words.join(' '), target: 1 });
  const tiles = tilesLeft(dealt.tiles, flags);
  if (dealt.rules === 'make24') throw badArgument("--targets follows Countdown's rules. Leave out --rules make24.");
  const range = { min: numberIn(flags.min ?? '101'), max: numberIn(flags.max ?? '999') };
  const targets = reachableTargets(tiles, range);
  const counts = flags.all && waysToTargets(tiles, range);
  const rows = counts && targets.map((target) => ({ target, ways: counts.get(target) ?? 0 }));
  if (flags.json) return printJSON(rows || targets);

  const all = counted(range.max - range.min + 1, 'target');
  const heading = `${tiles.join(' ')} can make ${targets.length} of the ${all} from ${range.min} to ${range.max}.`;
  const lines = rows ? rows.map(({ target, ways }) => `${target}: ${counted(ways, 'way')}`) : runsOf(targets);
  print([heading, ...lines].join('\n'));
}

/** Lines of `101–140, 142, 144–150`, each short enough for a terminal. */
function runsOf(targets: number[]): string[] {
  const runs: [number, number][] = [];
  for (const target of targets) {
    const last = runs.at(-1);
    if (last?.[1] === target - 1) last[1] = target;
    else runs.push([target, target]);
  }
  const text = runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
  return text.match(/\S.{0,78}(?= |$)/g) ?? [];
}

function tilesLeft(dealt: readonly number[], { without = [] }: SolveFlags): number[] {
  const tiles = [...dealt];
  for (const word of without) {
    tiles.splice(placeOf(word, tiles, '--without'), 1);
    if (tiles.length === 0) throw badArgument(`--without ${word} leaves no tiles.`);
  }
  return tiles;
}

function placeOf(word: string, tiles: readonly number[], flag: string): number {
  const place = tiles.indexOf(numberIn(word));
  if (place >= 0) return place;
  throw badArgument(`${flag} needs one of the tiles ${tiles.join(' ')}, but got ${quote(word)}.`);
}
