// Marks a solution of Not Connect Four, by reading the boards that it draws.
import { checkTheme } from '../board/check/check-theme.ts';
import { gameToShow } from '../board/picture/draw-game.ts';
import { EmptyBoard } from '../board/read/empty-board.ts';
import { FIVE_OF_EACH, FIXED_TRIALS, jobOf, NO_MOVES, type Trial } from '../board/read/games.ts';
import { type Board, isWrong, mismatchesOf, mismatchInWords, stopsAtWin } from '../board/read/judge.ts';
import { type Flaw, type Look, learnLooks } from '../board/read/looks.ts';
import { boardReader } from '../board/read/read-board.ts';
import { TOKEN_TYPES } from '../board/rules.ts';
import type { Scene } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { counted, listed } from '../text/plural.ts';
import { type Attempt, attemptOf, inDoubt, type Judged, type Run, rankOf, rowOf, unsure } from './attempt.ts';
import type { Submission } from './find.ts';
import type { Case, Row } from './row.ts';
import type { Twins } from './twins.ts';

export interface SolutionSettings {
  run: Run;
  /** In place of the fixed set. */
  trials?: readonly Trial[];
  /** Unless it is given, a solution may do either. */
  stopAtWin?: boolean;
  twins?: Twins;
}

type Played = Trial & Attempt;

/** The games that teach the looks. */
const LESSONS = [NO_MOVES, FIVE_OF_EACH];

export async function judgeSolution(submission: Submission, settings: SolutionSettings): Promise<Row> {
  const played: Played[] = [];
  for (const trial of [...LESSONS, ...(settings.trials ?? FIXED_TRIALS)]) {
    const ran = await settings.run(submission, jobOf(trial));
    const attempt = attemptOf(submission, trial.name, ran);
    played.push({ ...trial, ...attempt });
    if (attempt.isLast || (trial === FIVE_OF_EACH && attempt.settled)) break;
  }
  const lesson = played[played.length > 1 ? 1 : 0];
  try {
    if (!lesson.settled) return judgePlayed(submission, played, settings);
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    lesson.settled = unsure(lesson.name, `Its tokens cannot be read. ${error.message}`);
  }
  const settled = played.flatMap((each) =>
    each.settled ? { attempt: each, judged: each.settled, shown: { moves: each.moves } } : [],
  );
  return rowOf('solution', submission, settled, '');
}

function judgePlayed(submission: Submission, played: Played[], { trials, stopAtWin, twins }: SolutionSettings): Row {
  const board = new EmptyBoard(played[0].drawing);
  const { looks, flaw } = learnLooks(board, played[1].drawing as Scene);
  const read = boardReader(board, looks);
  const boards = played.map(({ moves, settled, drawing }) => ({
    moves,
    readings: settled ? [] : read(drawing as Scene),
  }));
  const stops = stopAtWin ?? stopsAtWin(boards);
  const all = played.map((attempt, i): Judged => {
    const { name, moves, settled } = attempt;
    const judged = settled ?? inDoubt(judgeBoard(name, boards[i], stops, moves.length > 0 ? flaw : undefined), attempt);
    return { attempt, judged, shown: { moves: gameToShow(moves, stops).moves } };
  });
  const cases = trials ? withoutLessons(all) : all;
  const hasChoice = played.some(({ moves }) => gameToShow(moves, true).moves.length < moves.length);
  const habit = !hasChoice ? '' : stops ? ' It stops at the win.' : ' It draws every move.';
  const row = rowOf('solution', submission, cases, `Every cell is right, in ${counted(cases.length, 'game')}.${habit}`);
  if (flaw?.cause !== 'place') warnOfTokens(row, looks, twins);
  const tokens = TOKEN_TYPES.map((token) => ({
    name: nameOf({ token }),
    drawing: looks.find((look) => look.token === token)?.drawing,
  }));
  return { ...row, theme: { title: '', tokens } };
}

const nameOf = ({ token }: Pick<Look, 'token'>): string => `Token ${token}`;

function judgeBoard(name: string, board: Board, stops: boolean, flaw?: Flaw): Case {
  const cells = mismatchesOf(board, stops);
  if (flaw?.verdict === 'unsure')
    return { ...unsure(name, flaw.message), cells: cells.map((cell) => ({ ...cell, found: 'other' })) };
  const wrong = cells.filter(isWrong);
  // Looks from the wrong place may misname a token, but an empty cell says best what has happened.
  const isExplained = flaw?.cause === 'place' && wrong[0]?.found === 'empty';
  if (flaw && !isExplained) return { name, verdict: 'wrong', message: flaw.message, cells };
  if (cells.length === 0) return { name, verdict: 'right', cells };
  const verdict = wrong.length > 0 ? 'wrong' : 'unsure';
  const [first, ...more] = wrong.length > 0 ? wrong : cells;
  const others = `${counted(more.length, 'more cell is', 'more cells are')} ${verdict}.`;
  return { name, verdict, message: mismatchInWords(first, board.moves) + (more.length > 0 ? ` ${others}` : ''), cells };
}

/** The tutor has chosen the games. Ours count only if they show a fault that those do not. */
function withoutLessons(all: Judged[]): Judged[] {
  const chosen = all.slice(LESSONS.length);
  const worst = Math.min(rankOf({ verdict: 'unsure' }), ...chosen.map(({ judged }) => rankOf(judged)));
  return [...chosen, ...all.slice(0, LESSONS.length).filter(({ judged }) => rankOf(judged) < worst)];
}

function warnOfTokens(row: Row, looks: Look[], twins?: Twins): void {
  const tokens = looks.map((look) => ({ name: nameOf(look), drawing: look.drawing }));
  const problems = checkTheme({ title: 'Solution', tokens }).problems.filter(({ token }) => token !== null);
  for (const code of new Set(problems.map((problem) => problem.code))) {
    const [first, ...more] = problems.filter((problem) => problem.code === code);
    // After its first sentence, each is advice for one who writes a theme.
    const [sentence] = first.message.split(/(?<=\.) /);
    const others = [...new Set(more.map(({ token }) => token))].filter((token) => token !== first.token);
    const likewise = others.length > 0 ? ` It is much the same with ${listed(others.map((name) => `"${name}"`))}.` : '';
    row.problems.push({ ...first, severity: 'warning', message: sentence + likewise });
  }
  // Two students may well both think of a plain red square.
  const plain = problems.filter(({ code }) => code === 'too-simple').map(({ token }) => token);
  twins?.add(
    row,
    looks.filter((look) => !plain.includes(nameOf(look))),
  );
}
