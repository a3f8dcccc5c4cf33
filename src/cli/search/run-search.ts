import { matchesFilter } from '../../board/game-filter.ts';
import { randomGame } from '../../board/random-game.ts';
import { type Game, resolveGame } from '../../board/rules.ts';
import { counted } from '../../text/plural.ts';
import { CLEAR_LINE } from '../progress.ts';
import type { Search } from './choose-search.ts';

export type Found = { seed: number } & Game;

const BATCH = 2000;

/** In milliseconds. A terminal's line is written over, but a log keeps every one. */
const [QUIET_START, BETWEEN_LOG_LINES] = [500, 5000];

/** Hands over the games that fit, a batch at a time, for as long as `take` answers true. */
export async function runSearch(
  { seeds, filter, most, generator }: Search,
  take: (found: Found[]) => Promise<boolean>,
  terminal: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
  now = () => performance.now(),
): Promise<{ tried: number; count: number }> {
  const total = seeds.max - seeds.min + 1;
  let [tried, count, reportAt] = [0, 0, now() + (terminal.isTTY ? QUIET_START : BETWEEN_LOG_LINES)];
  while (tried < total && count < most) {
    const isDue = now() >= reportAt;
    const status = `Searched ${Math.floor((100 * tried) / total)}% of ${counted(total, 'seed')}; ${counted(count, 'game')} so far`;
    if (isDue) terminal.write(terminal.isTTY ? status : `${status}\n`);
    if (isDue && !terminal.isTTY) reportAt = now() + BETWEEN_LOG_LINES;
    const found: Found[] = [];
    for (const end = Math.min(total, tried + BATCH); tried < end && count + found.length < most; tried++) {
      const seed = seeds.min + tried;
      const game = resolveGame(randomGame(seed, { generator }));
      if (matchesFilter(game, filter)) found.push({ seed, ...game });
    }
    count += found.length;
    if (isDue && terminal.isTTY) terminal.write(CLEAR_LINE);
    if (!(await take(found))) break;
  }
  return { tried, count };
}
