import { EmptyBoard } from '../../board/read/empty-board.ts';
import { FIVE_OF_EACH, jobOf, NO_MOVES, type Trial } from '../../board/read/games.ts';
import { learnLooks } from '../../board/read/looks.ts';
import { TOKEN_TYPES } from '../../board/rules.ts';
import type { RecordedTheme } from '../../board/theme.ts';
import { TurtleboardError } from '../../error.ts';
import { drawingOf, type Fault, type Job, type Outcome } from '../job.ts';

/** The four tokens of a solution of Not Connect Four. `run` runs it afresh, and `explain` puts its fault in words. */
export async function solutionTheme(
  title: string,
  run: (job: Required<Pick<Job, 'seed' | 'moves' | 'bodies'>>) => Promise<Outcome>,
  explain: (fault: Fault) => string,
): Promise<RecordedTheme> {
  const play = async (trial: Trial) => {
    const outcome = await run(jobOf(trial));
    return { ...outcome, drawing: drawingOf(outcome) };
  };
  const refusal = (why: string) => new TurtleboardError('bad-theme', `This solution gives no theme. ${why}`);
  const { drawing, error, progress } = await play(FIVE_OF_EACH);
  if (error) throw new TurtleboardError(error.code, explain(error));
  if (!drawing || progress?.isCutShort) throw refusal('It was stopped while it was still drawing.');
  // An error with no moves spoils no token.
  const { looks, flaw } = learnLooks(new EmptyBoard((await play(NO_MOVES)).drawing), drawing);
  if (flaw?.cause === 'place') throw refusal(flaw.message);
  const tokens = TOKEN_TYPES.map((token) => {
    const look = looks.find((each) => each.token === token);
    if (look) return { name: `Token ${token}`, drawing: look.drawing };
    const column = FIVE_OF_EACH.moves.find((move) => move[1] === token)?.[0];
    throw refusal(`The move ['${column}', ${token}] draws nothing in column ${column}.`);
  });
  return { title, tokens };
}
