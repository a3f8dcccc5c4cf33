import type { Command } from 'commander';
import { randomGame } from '../../board/random-game.ts';
import { TurtleboardError } from '../../error.ts';
import { SECONDS } from '../../run/limits.ts';
import { seedIn } from '../../text/typed.ts';
import { examples } from '../help.ts';
import { checkFile, type Submission } from '../marking/check-file.ts';
import { aFewAtOnce } from '../marking/pool.ts';
import { drawMarking } from '../marking/sheet.ts';
import { findSubmissions } from '../marking/submissions.ts';
import { formatSubmission, isOk, totalInWords } from '../marking/summary.ts';
import { chooseSeconds, timeoutOption } from '../run-flags.ts';
import { savePDF } from '../save-pdf.ts';
import { note, print, printJSON } from '../terminal.ts';
import { checkSheetName } from '../write-file.ts';

interface CheckThemeFlags {
  output?: string;
  seed?: string;
  timeout?: string;
  trust?: boolean;
  json?: boolean;
}

/** Its game is a long one, with each of the four tokens in it. */
const DEFAULT_SEED = '42';

const EXAMPLES = {
  'check-theme weather.ts': 'check your theme',
  'check-theme submissions -o marking.pdf': "check a class's folder, and save a sheet with a row for each file",
  'check-theme submissions --json': 'give the problems to another program',
};

export function addCheckTheme(program: Command): void {
  program
    .command('check-theme')
    .description('check themes for bare, plain or copied tokens')
    .argument('<paths...>', '.ts or .js files whose default export is a theme, or folders of them')
    .option('-o, --output <file>', 'save a marking sheet, as .pdf')
    .option('--seed <seed>', `the game on the marking sheet; ${DEFAULT_SEED} unless given`, seedIn)
    .option(...timeoutOption(String(SECONDS.script)))
    .option('--trust', "let the files use Node's modules, packages and all your files")
    .option('--json', 'print the result as JSON, and nothing else')
    .addHelpText('after', examples(EXAMPLES))
    .action(checkThemes);
}

async function checkThemes(paths: string[], flags: CheckThemeFlags): Promise<void> {
  const { output, seed = DEFAULT_SEED, json } = flags;
  checkSheetFlags(flags);
  const seconds = chooseSeconds(flags) ?? SECONDS.script;
  const submissions: Submission[] = [];
  const check = (file: string) => checkFile(file, { seconds, isConfined: !flags.trust });
  for await (const submission of aFewAtOnce(await findSubmissions(paths), check)) {
    // The drawings are kept only if there is a sheet to put them on.
    submissions.push(output === undefined ? { ...submission, tokens: [] } : submission);
    if (!json) print(formatSubmission(submission));
  }
  if (!json && submissions.length > 1) print(`\n${totalInWords(submissions)}.`);
  if (output !== undefined) {
    await savePDF(output, drawMarking(submissions, seed));
    (json ? note : print)(`Saved ${output}, with the game of seed ${seed}`);
  }
  const results = submissions.map((submission) => ({
    file: submission.file,
    ok: isOk(submission),
    problems: submission.problems.map(({ token, code, severity, message }) => ({ token, code, severity, message })),
  }));
  if (json) printJSON(results);
  if (!submissions.every(isOk)) process.exitCode = 1;
}

function checkSheetFlags({ output, seed }: CheckThemeFlags): void {
  if (output === undefined) {
    if (seed === undefined) return;
    throw new TurtleboardError('bad-argument', '--seed is for the marking sheet. Add -o marking.pdf.');
  }
  checkSheetName(output);
  // A bad seed is refused now, not after the whole class has been checked.
  randomGame(seed ?? DEFAULT_SEED);
}
