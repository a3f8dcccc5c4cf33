import { COLUMNS, type Game, ROWS, winningCells } from './rules.ts';

/** Who won and when, in words. A game with no moves has no outcome. */
export function outcomeLine(game: Game, names: readonly string[]): string | undefined {
  if (game.moves.length === 0) return undefined;
  if (game.winner === null) return 'A tie: no token was on top in four columns';
  return `${names[game.winner - 1]}: on top in four columns at move ${game.winningMove}`;
}

/** The board for a terminal, with a legend of the tokens' `names` and the outcome. */
export function formatBoard(game: Game, names: readonly string[]): string {
  const winning = winningCells(game);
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
  const outcome = outcomeLine(game, names);
  if (outcome) lines.push('', outcome);
  return lines.join('\n');
}
