import { drawGame } from '../../../board/picture/draw-game.ts';
import { COLUMNS, type Move, ROWS, TOKEN_TYPES } from '../../../board/rules.ts';
import type { RecordedTheme } from '../../../board/theme.ts';
import { checkForPage } from '../../../run/answer/paint-cost.ts';
import { solutionTheme } from '../../../run/answer/solution-theme.ts';
import { faultOnPage, Sandbox, themeOf } from '../../../run/browser/sandbox.ts';
import type { RunFile } from '../../../run/job.ts';
import { MOST_TOKEN_SEGMENTS } from '../../../run/limits.ts';
import { CODE_ENDING, isPython } from '../../code-files/code-file.ts';
import { fetchPart } from '../../ui/fetch-part.ts';

/** The theme that files export, or the tokens of the solution that they are. */
export async function runTheme(files: RunFile[], signal: AbortSignal): Promise<RecordedTheme> {
  signal.throwIfAborted();
  const python = isPython(files[0]) && (await fetchPart('runs Python', import('../../../run/browser/start-python.ts')));
  const sandbox = python ? await python.startPython({ onShare: () => {}, signal }) : new Sandbox();
  signal.addEventListener('abort', () => sandbox.destroy());
  const theme = await themeIn(sandbox, files).finally(() => sandbox.destroy());
  // A theme that is too heavy for a full board is refused now, and not in the middle of a game.
  for (const token of TOKEN_TYPES) {
    const moves = COLUMNS.flatMap((column) => Array<Move>(ROWS).fill([column, token]));
    drawGame(moves, { theme });
  }
  return theme;
}

async function themeIn(sandbox: Sandbox, files: RunFile[]): Promise<RecordedTheme> {
  const names = files.map(({ name }) => name);
  const result = isPython(files[0]) ? undefined : await sandbox.run(files);
  if (result && !result.progress?.takesMoves) return themeOf(result, names);
  const title = names[0].replace(CODE_ENDING, '');
  const theme = await solutionTheme(
    title,
    (job) => sandbox.run(files, job),
    (fault) => faultOnPage(fault, names),
  );
  for (const { drawing } of theme.tokens) checkForPage(drawing, MOST_TOKEN_SEGMENTS);
  return theme;
}
