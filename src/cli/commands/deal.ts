import type { Command } from 'commander';
import { drawDeal } from '../../diagrams/deal.ts';
import { randomDeal } from '../../numbers/deal.ts';
import type { RulesName } from '../../numbers/puzzle.ts';
import { freshSeed } from '../../random.ts';
import { difficultyIn } from '../../spec/values.ts';
import { numberIn, seedIn } from '../../text/typed.ts';
import { RULES_OPTION } from '../flags.ts';
import { addOutputOptions, Output, type OutputFlags } from '../output.ts';

interface DealFlags extends OutputFlags {
  seed?: string;
  rules?: RulesName;
  large?: string;
  difficulty?: string;
  solvable?: boolean;
}

export const EXAMPLES = {
  deal: 'print a new Countdown puzzle, and its seed',
  'deal --seed "Year 9 B" --large 2 --solvable': 'two large tiles, and a target that can be made',
  'deal --difficulty 50-100': 'choose the range of the target',
  'deal --seed 7 -o deal.gif': 'watch it being dealt',
  'deal --rules make24 --difficulty hard': 'a hard hand of Make 24',
};

export function define(command: Command): void {
  command
    .description('deal a Countdown or Make 24 puzzle')
    .option('--seed <seed>', 'the deal of this number or text', seedIn)
    .option(...RULES_OPTION)
    .option('--large <count>', 'how many large tiles, from 0 to 4')
    .option('--difficulty <level>', 'easy, medium or hard; for Countdown also a range, such as 200-300')
    .option('--solvable', 'deal only a puzzle that has an exact answer');
  addOutputOptions(command).action(showDeal);
}

async function showDeal(flags: DealFlags): Promise<void> {
  const output = new Output(flags);
  const { seed = freshSeed(), rules, solvable } = flags;
  const large = flags.large === undefined ? undefined : numberIn(flags.large);
  const puzzle = randomDeal(seed, { rules, large, difficulty: difficultyIn(flags.difficulty), solvable });
  if (flags.seed === undefined) output.tellSeed(seed, 'deal');
  await output.give({
    drawing: () => drawDeal(puzzle),
    text: () => `Tiles   ${puzzle.tiles.join(' ')}\nTarget  ${puzzle.target}`,
    data: puzzle,
  });
}
