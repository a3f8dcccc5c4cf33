// Runs a few submissions at once, and gives their rows in order.
import { availableParallelism } from 'node:os';
import type { Row } from './row.ts';

const MOST_AT_ONCE = 4;
/** A row holds its drawings until it is taken, so only this many are made ahead of a slow run or a slow report. */
const MOST_AHEAD = 32;

/** It keeps no row that it has given, so a large class need take no more memory than a small one. */
export async function* mark<Item>(items: Item[], run: (item: Item) => Promise<Row>): AsyncGenerator<Row> {
  let free = Math.min(MOST_AT_ONCE, availableParallelism());
  const waiting: (() => void)[] = [];
  async function runInTurn(item: Item): Promise<Row> {
    if (free-- <= 0) await new Promise<void>((start) => waiting.push(start));
    try {
      return await run(item);
    } finally {
      free++;
      waiting.shift()?.();
    }
  }
  const rows: Promise<Row>[] = [];
  for (const item of items) {
    if (rows.push(runInTurn(item)) === MOST_AHEAD) yield rows.shift() as Promise<Row>;
  }
  while (rows.length > 0) yield rows.shift() as Promise<Row>;
}
