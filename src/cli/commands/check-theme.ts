import type { Command } from 'commander';
import { randomGame } from '../../board/random-game.ts';
import { findSubmissions } from '../../marking/find.ts';
import { formatRow, isOk, rowAsJSON, totalInWords } from '../../marking/row.ts';
import { mark, runTheme } from '../../marking/run.ts';
import { writeThemeSheet } from '../../marking/write-pdf.ts';
import { SECONDS } from '../../run/limits.ts';
import { seedIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { chooseSeconds, timeoutOption } from '../flags.ts';
import { checkSheetName } from '../output.ts';
import { exitOnSignal, note, print, printJSON, withProgress } from '../terminal.ts';
import { writeAtomically } from '../write-file.ts';

interface CheckThemeFlags {
  output?: string;
  seed?: string;
  timeout?: string;
  trust?: boolean;
  json?: boolean;
}

/** Its game is a long one, with each of the four tokens in it. */
const DEFAULT_SEED = '42';

export const EXAMPLES = {
  'check-theme weather.ts': 'check your theme',
  'check-theme submissions -o marking.pdf': "check a class's folder, and save a sheet with a row for each file",
  'check-theme submissions --json': 'give the problems to another program',
};

export function define(command: Command): void {
  command
    .description('check themes for bare, plain or copied tokens')
    .argument('<paths...>', '.ts or .js files whose default export is a theme, or folders of them')
    .option('-o, --output <file>', 'save a marking sheet, as .pdf')
    .option('--seed <seed>', `the game on the marking sheet; ${DEFAULT_SEED} unless given`, seedIn)
    .option(...timeoutOption(String(SECONDS.script)))
    .option('--trust', "let the files use Node's modules, packages and all your files")
    .option('--json', 'print the result as JSON, and nothing else')
    .action(checkThemes);
}

async function checkThemes(paths: string[], flags: CheckThemeFlags): Promise<void> {
  const { output, seed = DEFAULT_SEED, json } = flags;
  if (output !== undefined) checkSheetName(output);
  else if (flags.seed !== undefined) throw badArgument('--seed is for the marking sheet. Add -o marking.pdf.');
  // A bad seed is refused now, not after the whole class has been checked.
  randomGame(seed);
  const seconds = chooseSeconds(flags) ?? SECONDS.script;
  const { rows, report } = await withProgress((onProgress) =>
    mark(findSubmissions(paths, { kind: 'theme' }).submissions, {
      run: (submission) => exitOnSignal(runTheme(submission, { seconds, isTrusted: flags.trust })),
      onRow: (row) => json || print(formatRow(row)),
      write: output === undefined ? undefined : (rows) => writeThemeSheet(rows, seed, { onProgress }),
    }),
  );
  if (!json && rows.length > 1) print(`\n${totalInWords(rows, 'file')}.`);
  if (output && report) {
    writeAtomically(output, report);
    (json ? note : print)(`Saved ${output}, with the game of seed ${seed}`);
  }
  if (json) printJSON(rows.map(rowAsJSON));
  if (!rows.every(isOk)) process.exitCode = 1;
}
