import type { Command } from 'commander';
import { randomGame } from '../../board/random-game.ts';
import { findSubmissions } from '../../marking/find.ts';
import { runTheme } from '../../marking/run.ts';
import { SECONDS } from '../../run/limits.ts';
import { seedIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { chooseSeconds, repeated, timeoutOption, WITH_OPTION } from '../flags.ts';
import { checkReportNames, reportOn, warnOfStrays } from '../report.ts';

interface CheckThemeFlags {
  output?: string[];
  seed?: string;
  timeout?: string;
  with?: string[];
  trust?: boolean;
  json?: boolean;
}

/** Its game is a long one, with each of the four tokens in it. */
const DEFAULT_SEED = '42';

export const EXAMPLES = {
  'check-theme weather.ts': 'check your theme',
  'check-theme submissions -o marking.pdf': "check a class's folder, and save a sheet with a row for each file",
  'check-theme submissions -o marks.html -o marks.csv': 'save a page to search, and a table for the grade book',
  'check-theme submissions --json': 'give the problems to another program',
};

export function define(command: Command): void {
  command
    .description('check themes for bare, plain or copied tokens')
    .argument('<paths...>', '.ts or .js files whose default export is a theme, or folders or zips of them')
    .option('-o, --output <file>', 'save a report, as .html, .csv or .pdf; you can give several', repeated)
    .option('--seed <seed>', `the game on the marking sheet; ${DEFAULT_SEED} unless given`, seedIn)
    .option(...WITH_OPTION)
    .option(...timeoutOption(String(SECONDS.script)))
    .option('--trust', "let the files use Node's modules, packages and all your files")
    .option('--json', 'print the result as JSON, and nothing else')
    .action(checkThemes);
}

async function checkThemes(paths: string[], flags: CheckThemeFlags): Promise<void> {
  const { output: outputs = [], seed = DEFAULT_SEED, json } = flags;
  checkReportNames(outputs);
  if (outputs.length === 0 && flags.seed !== undefined) {
    throw badArgument('--seed is for the marking sheet. Add -o marking.pdf.');
  }
  // A bad seed is refused now, not after the whole class has been checked.
  randomGame(seed);
  const seconds = chooseSeconds(flags) ?? SECONDS.script;
  const { submissions, strays } = findSubmissions(paths, { kind: 'theme', with: flags.with, except: outputs });
  await reportOn(submissions, (submission) => runTheme(submission, { seconds, isTrusted: flags.trust }), {
    kind: 'theme',
    title: 'Themes',
    description: `Each plays the game of seed ${seed}.`,
    outputs,
    json,
    seed,
  });
  warnOfStrays(strays);
}
