import type { Command } from 'commander';
import { randomGame } from '../../board/random-game.ts';
import { ignoredIn } from '../../compare/compare-drawings.ts';
import type { Run } from '../../marking/attempt.ts';
import { findSubmissions, type Submission } from '../../marking/find.ts';
import { exerciseLike } from '../../marking/judge-exercise.ts';
import { judgeSolution } from '../../marking/judge-solution.ts';
import type { Row } from '../../marking/row.ts';
import { runSubmission } from '../../marking/run.ts';
import { Twins } from '../../marking/twins.ts';
import { SECONDS } from '../../run/limits.ts';
import { counted, listed } from '../../text/plural.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { chooseSeconds, parseSeeds, repeated, timeoutOption, WITH_OPTION } from '../flags.ts';
import { preparedInput } from '../read-input.ts';
import { checkReportNames, reportOn, warnOfStrays } from '../report.ts';
import { exitOnSignal, note, print } from '../terminal.ts';

interface MarkFlags {
  seeds?: string;
  stopAtWin?: boolean;
  like?: string;
  ignore?: string;
  with?: string[];
  timeout?: string;
  trust?: boolean;
  output?: string[];
  json?: boolean;
}

interface Marker {
  title: string;
  description: string;
  judge(submission: Submission): Promise<Row>;
}

const MOST_SEEDS = 50;

export const EXAMPLES = {
  'mark solution.py': 'say whether a solution of Not Connect Four draws the right boards',
  'mark class.zip -o marks.html -o marks.csv': 'mark a class, and save a report and a row for each student',
  'mark class --seeds 2,13,7 --stop-at-win': "play the assignment's games of those seeds, up to the win",
  'mark class --like star.py --ignore color': 'mark any other exercise, by the picture of your own answer',
};

export function define(command: Command): void {
  command
    .description("say whether students' boards, or any drawings, are right")
    .argument('<paths...>', '.py, .ts or .js files, or folders or zips of them')
    .option('--seeds <list>', 'such as 2,13,7 or 1-5,9; without it, a fixed set of games is played')
    .option('--stop-at-win', 'a board must end with the winning move')
    .option('--no-stop-at-win', 'a board must show every move; without either flag, both are right')
    .option('--like <model>', "compare each picture with this program's, and read no board")
    .option('--ignore <list>', 'with --like: color, position, or both')
    .option(...WITH_OPTION)
    .option(...timeoutOption(`${SECONDS.python} for each run`))
    .option('--trust', "let JavaScript use Node's modules, packages and all your files")
    .option('-o, --output <file>', 'save a report, as .html, .csv or .pdf; can be given again', repeated)
    .option('--json', 'print the result as JSON, and nothing else')
    .action(mark);
}

async function mark(paths: string[], flags: MarkFlags): Promise<void> {
  const { like, output: outputs = [], json } = flags;
  checkReportNames(outputs);
  const seeds = flags.seeds === undefined ? undefined : parseSeeds(flags.seeds, MOST_SEEDS);
  const running = { seconds: chooseSeconds(flags) ?? SECONDS.python, isTrusted: flags.trust, input: preparedInput() };
  const run: Run = (submission, job) => runSubmission(submission, { ...running, ...job });
  const kind = like === undefined ? 'solution' : 'exercise';
  const { submissions, parts, strays } = findSubmissions(paths, {
    kind,
    with: flags.with,
    except: [...outputs, like ?? []].flat(),
  });
  const { judge, ...words } =
    like === undefined ? boardMarker(flags, seeds, run) : await exitOnSignal(likeMarker(like, flags, seeds, run));
  const tell = json ? note : print;
  tell(`Marking ${counted(submissions.length, 'submission')}. ${words.description}`);
  if (parts.length > 0) tell(`Left out, as parts of others: ${parts.join(', ')}`);
  const rows = await reportOn(submissions, judge, { kind, ...words, outputs, json });
  warnOfStrays(strays);
  const count = (code: string): number => rows.filter(({ problems }) => problems[0]?.code === code).length;
  if (count('bad-import') > 0) tell('If a program imports a file from your course, add it: --with FILE');
  if (like === undefined && count('bad-export') === rows.length)
    tell('To mark another exercise than Not Connect Four, name your own answer: --like FILE');
  if (outputs.length === 0) tell('To see the pictures, add -o marks.html');
}

function boardMarker({ stopAtWin, ignore }: MarkFlags, seeds: string[] | undefined, run: Run): Marker {
  if (ignore !== undefined) throw badArgument('--ignore is for --like. A board is read whatever its colors are.');
  const trials = seeds?.map((seed) => ({ name: `seed ${seed}`, moves: randomGame(seed, { generator: 'python' }) }));
  const games = seeds
    ? `the ${seeds.length > 1 ? 'games of seeds' : 'game of seed'} ${listed(seeds)}`
    : 'the fixed set of games';
  const ending = stopAtWin === undefined ? '' : stopAtWin ? ', up to the win' : ', to the last move';
  const twins = new Twins();
  return {
    title: 'Not Connect Four',
    description: `Each plays ${games}${ending}.`,
    judge: (submission) => judgeSolution(submission, { run, trials, stopAtWin, twins }),
  };
}

async function likeMarker(like: string, flags: MarkFlags, seeds: string[] | undefined, run: Run): Promise<Marker> {
  if (flags.stopAtWin !== undefined)
    throw badArgument('--stop-at-win and --no-stop-at-win are for boards, and --like reads none.');
  const ignore = ignoredIn('--ignore', flags.ignore);
  const [model, ...more] = findSubmissions([like], { kind: 'exercise', with: flags.with }).submissions;
  if (more.length > 0) throw badArgument(`--like takes one program, and ${like} holds ${more.length + 1}.`);
  const onSeeds = seeds ? `, on ${seeds.length > 1 ? 'seeds' : 'seed'} ${listed(seeds)}` : '';
  return {
    title: `Drawings like ${model.file}`,
    description: `Each is compared with ${model.file}${onSeeds}${ignore.length > 0 ? `, ignoring ${listed(ignore)}` : ''}.`,
    judge: await exerciseLike(model, { run, seeds: seeds ?? ['0'], ignore }),
  };
}
