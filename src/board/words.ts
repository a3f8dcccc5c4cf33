// A game as text: for a screen reader, and for a terminal.
import { counted } from '../text/plural.ts';
import { COLUMNS, type Game, ROWS, resolveGame, winningCells } from './rules.ts';

/** Who won and when, in words. A game with no moves has no outcome. */
export function outcomeLine({ moves, winner, winningMove }: Game, names: readonly string[]): string | undefined {
  if (moves.length === 0) return undefined;
  if (winner === null || winningMove === null) return 'A tie: no token was on top in four columns';
  const later = moves.length - winningMove;
  const line = `${names[winner - 1]} wins: first on top in four columns at move ${winningMove}`;
  return later === 0 ? line : `${line}. ${counted(later, 'more move')} followed`;
}

/** The board after so many moves. It tells of a win once that has happened, and of a tie only at the end. */
export function stepInWords(whole: Game, step: number, names: readonly string[], hasOutcome: boolean): string {
  if (step === 0) return 'An empty board of 7 columns and 6 rows.';
  const game = resolveGame(whole.moves.slice(0, step));
  const isDecided = game.winner !== null || step === whole.moves.length;
  const columns = game.columns.map((tokens, column) => {
    const held = tokens.map((token) => names[token - 1]).join(', ') || 'empty';
    return `${COLUMNS[column]}: ${held}`;
  });
  const opening = hasOutcome && isDecided ? `${outcomeLine(game, names)}. ` : '';
  return `${opening}The columns after move ${step}, from the bottom up. ${columns.join('; ')}.`;
}

/** The board for a terminal, with a legend of the tokens' `names` and the outcome. */
export function formatBoard(game: Game, names: readonly string[], hasOutcome = true): string {
  const winning = hasOutcome ? winningCells(game) : [];
  const cell = (column: number, row: number) => {
    const token = game.columns[column][row] ?? '.';
    return winning.some((won) => won.column === column && won.row === row) ? `[${token}]` : ` ${token} `;
  };
  const lines = [];
  for (let row = ROWS - 1; row >= 0; row--) {
    lines.push(`${row + 1} |${COLUMNS.map((_, column) => cell(column, row)).join('')}|`);
  }
  lines.push(`  +${'---'.repeat(COLUMNS.length)}+`, `    ${COLUMNS.join('  ')}`, '');
  lines.push(names.map((name, index) => `${index + 1} ${name}`).join('   '));
  if (winning.length > 0) lines.push('[ ] marks the four cells that won');
  const outcome = hasOutcome && outcomeLine(game, names);
  if (outcome) lines.push('', outcome);
  return lines.join('\n');
}
