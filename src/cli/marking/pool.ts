import { availableParallelism } from 'node:os';

const MOST_AT_ONCE = 4;

/** Works on a few files at once, and gives the results in the order of the files. It keeps none that it has given. */
export async function* aFewAtOnce<Result>(
  files: string[],
  work: (file: string) => Promise<Result>,
): AsyncGenerator<Result> {
  let free = Math.min(MOST_AT_ONCE, availableParallelism());
  const waiting: (() => void)[] = [];
  const results = files.map(async (file) => {
    if (free-- <= 0) await new Promise<void>((start) => waiting.push(start));
    try {
      return await work(file);
    } finally {
      free++;
      waiting.shift()?.();
    }
  });
  while (results.length > 0) yield results.shift() as Promise<Result>;
}
