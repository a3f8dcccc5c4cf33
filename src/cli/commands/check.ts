import type { Command } from 'commander';
import { slipIn } from '../../diagrams/slip.ts';
import { drawSolution } from '../../diagrams/solution.ts';
import { NO_SLIP } from '../../diagrams/working.ts';
import { exactValue, formatExpression } from '../../numbers/expression.ts';
import { distanceFrom, formatFraction } from '../../numbers/fraction.ts';
import { checkWorking } from '../../numbers/working/check-working.ts';
import { scoreAnswer } from '../../numbers/working/score.ts';
import type { Entries } from '../../spec/keys.ts';
import { puzzleOf } from '../../spec/puzzle.ts';
import { decodeText } from '../../text/decode.ts';
import { truncate } from '../../text/printing.ts';
import { chooseLayout, RULES_OPTION, SHOW_OPTION, TARGET_OPTION } from '../flags.ts';
import { addOutputOptions, Output, type OutputFlags } from '../output.ts';
import { readInput } from '../read-input.ts';
import { note, print, printJSON, SEE_HELP } from '../terminal.ts';

interface CheckFlags extends OutputFlags, Pick<Entries, 'tiles' | 'target' | 'rules'> {
  show?: string;
}

export const EXAMPLES = {
  'check "(75 + 3) x 9 + 4" --tiles "75 3 9 4 1 2" --target 706': 'check a working, and score it',
  'check - --tiles 75,3,9,4,1,2 --target 706 < working.txt': 'read it from a file, a step to a line',
  'check "8 / (3 - 8 / 3)" --tiles "3 3 8 8" --rules make24': 'check a hand of Make 24',
};

/** How much of a long line to show on each side of a fault. */
const MARGIN = 36;

export function define(command: Command): void {
  command
    .description('check a working, and give its distance and points')
    .showHelpAfterError(`${SEE_HELP} To check a theme, use check-theme.`)
    .argument('<working>', 'the working, in quotes, or - to read standard input')
    .requiredOption('--tiles <tiles>', 'the tiles, such as "75 3 9 4 1 2"')
    .option(...TARGET_OPTION)
    .option(...RULES_OPTION)
    .option(...SHOW_OPTION);
  addOutputOptions(command).action(showVerdict);
}

async function showVerdict(argument: string, flags: CheckFlags): Promise<void> {
  const output = new Output(flags);
  const layout = chooseLayout(flags.show);
  const puzzle = puzzleOf(flags, '--target 952');
  const working = argument === '-' ? decodeText(await readInput('-')) : argument;
  const verdict = checkWorking(puzzle, working);
  if (!verdict.valid || (puzzle.rules === 'make24' && !verdict.exact)) process.exitCode = 1;
  const give = (text: string): Promise<void> => {
    if (flags.output !== undefined && !flags.json) print(text);
    const drawing = () => drawSolution(puzzle, { working, layout, slip: true });
    return output.give({ drawing, text: () => text, data: verdict });
  };
  if (!verdict.valid) {
    const text = [...underlineFault(working, verdict.from, verdict.to), verdict.message].join('\n');
    if (flags.output === undefined || slipIn(puzzle, working)) return give(text);
    if (flags.json) printJSON(verdict);
    else print(text);
    return note(`${flags.output} was not saved. ${NO_SLIP}`);
  }

  const { expression } = verdict;
  const value = exactValue(expression);
  const distance = formatFraction(distanceFrom(puzzle.target, value));
  const outcome = verdict.exact ? 'Legal, and on target' : `Legal, but ${distance} away from ${puzzle.target}`;
  const text = `${formatExpression(expression)} = ${formatFraction(value)}\n${outcome}: ${scoreAnswer(puzzle, working).points} points.`;
  await give(text);
}

/** The line on which a fault starts, and carets under the place. */
function underlineFault(working: string, from: number, to: number): string[] {
  if (working.trim() === '') return [];
  const earlier = working.slice(0, from).split(/\r\n?|\n/);
  const [rest] = working.slice(from).split(/[\r\n]/, 1);
  const [before, fault, after] = [earlier[earlier.length - 1], rest.slice(0, to - from), rest.slice(to - from)];
  const label = /[\r\n]/.test(working.trim()) ? `Line ${earlier.length}: ` : '';
  const lead = label + (before.length > MARGIN ? `…${before.slice(-MARGIN)}` : before);
  const place = truncate(fault, 2 * MARGIN);
  // A tab or an escape code would move the text away from its carets.
  const line = (lead + place + truncate(after, MARGIN)).replace(/\p{Cc}/gu, ' ');
  return [line, ' '.repeat(columnsOf(lead)) + '^'.repeat(Math.max(1, columnsOf(place)))];
}

/** A terminal gives no column to an accent, and two to an emoji or a full-width sign. */
function columnsOf(text: string): number {
  const wide = /[\p{Emoji_Presentation}\u3000-\u9fff\uac00-\ud7a3\uff01-\uff60]/gu;
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, '').replace(wide, '  ')].length;
}
