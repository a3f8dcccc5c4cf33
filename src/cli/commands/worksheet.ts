import type { Command } from 'commander';
import { checkLength, RULE, recipeOf, type Sheet, titleOf } from '../../diagrams/sheet.ts';
import { drawWorksheet } from '../../diagrams/worksheet.ts';
import { dealWorksheet, worksheetAnswers } from '../../numbers/worksheet.ts';
import { freshSeed } from '../../random.ts';
import { difficultyIn } from '../../spec/values.ts';
import { numberIn, seedIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { choose, choosePaper, PAPER_OPTION } from '../flags.ts';
import { isPDF, Output, type OutputFlags } from '../output.ts';

interface WorksheetFlags extends OutputFlags {
  count?: string;
  difficulty?: string;
  large?: string;
  seed?: string;
  answers?: string | true;
  lines?: boolean;
  title?: string;
  paper?: string;
}

export const EXAMPLES = {
  'worksheet -o sheet.pdf': 'twelve new puzzles, to print',
  'worksheet --count 6 --lines --answers --title "Year 9" -o sheet.pdf': 'room to work, and a page of answers',
  'worksheet --seed 42 --difficulty hard --answers under': 'print the sheet of a seed as text',
};

export function define(command: Command): void {
  command
    .description('make a sheet of solvable Countdown puzzles')
    .option('--count <number>', 'how many puzzles, up to 200; 12 unless given')
    .option('--difficulty <level>', 'easy, medium (the default), hard, or a range such as 200-300')
    .option('--large <count>', 'how many large tiles, from 0 to 4')
    .option('--seed <seed>', 'the sheet of this number or text', seedIn)
    .option('--answers [place]', 'add answers on a page of their own, or "under" each puzzle')
    .option('--lines', 'add lines to work on')
    .option('--title <text>', 'the heading of each page')
    .option(...PAPER_OPTION)
    .option('-o, --output <file>', 'save a .pdf; a single page can also be an .svg, .png or .gif')
    .option('--scale <number>', 'multiply the size of the page')
    .option('--json', 'print the seed and the puzzles as JSON, and nothing else')
    .action(showWorksheet);
}

async function showWorksheet(flags: WorksheetFlags): Promise<void> {
  const output = new Output(flags);
  const sheet = sheetOf(flags);
  const { seed, puzzles } = sheet;
  const file = flags.output;
  const pages = file === undefined ? [] : drawWorksheet(sheet);
  if (pages.length > 1 && !isPDF(file ?? '')) {
    throw badArgument(`This sheet has ${pages.length} pages, and only a PDF holds more than one. Use -o sheet.pdf.`);
  }
  if (flags.seed === undefined && file !== undefined) output.tellSeed(seed, 'sheet');
  await output.give({ drawing: () => pages, text: () => textOf(sheet), data: { seed, puzzles } });
}

function sheetOf(flags: WorksheetFlags): Sheet {
  const { seed = String(freshSeed()), title = '', lines } = flags;
  checkLength('seed', seed);
  checkLength('title', title);
  const paper = choosePaper(flags.paper);
  const asked = flags.answers === true ? 'page' : flags.answers;
  const place = asked === undefined ? undefined : choose('--answers', asked, ['page', 'under']);
  const difficulty = difficultyIn(flags.difficulty);
  const large = numberIn(flags.large);
  const { puzzles } = dealWorksheet(seed, { count: numberIn(flags.count), difficulty, large });
  const answers = place && { place, workings: worksheetAnswers(puzzles) };
  return { seed, puzzles, difficulty, large, title, paper, lines, answers };
}

function textOf(sheet: Sheet): string {
  const { puzzles, answers, lines } = sheet;
  const digits = String(puzzles.length).length;
  const numbered = (text: string, i: number): string => `${String(i + 1).padStart(digits)}. ${text}`;
  const indent = ' '.repeat(digits + 2);
  const cards = puzzles.map(({ tiles, target }, i) =>
    [
      numbered(`Make ${target} from ${tiles.join(' ')}`, i),
      ...(lines ? tiles.slice(1).map(() => indent + '_'.repeat(40)) : []),
      ...(answers?.place === 'under' ? [`${indent}Answer: ${answers.workings[i]}`] : []),
    ].join('\n'),
  );
  const answerPage = answers?.place === 'page' ? [['Answers', ...answers.workings.map(numbered)].join('\n')] : [];
  return [`${titleOf(sheet)}\n${RULE}`, cards.join(lines ? '\n\n' : '\n'), ...answerPage, recipeOf(sheet)].join('\n\n');
}
