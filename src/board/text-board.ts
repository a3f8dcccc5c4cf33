import { COLUMNS, type Game, ROWS, winningCells } from './rules.ts';
import { outcomeLine } from './words.ts';

/** The board for a terminal, with a legend of the tokens' `names` and the outcome. */
export function formatBoard(game: Game, names: readonly string[], hasOutcome = true): string {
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
  const outcome = hasOutcome && outcomeLine(game, names);
  if (outcome) lines.push('', outcome);
  return lines.join('\n');
}
