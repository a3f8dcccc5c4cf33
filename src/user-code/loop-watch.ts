import { TurtleboardError } from '../error.ts';
import { MOST_MEGABYTES } from '../python/node/limits.ts';
import type { Token } from './dropped-code.ts';

const TURNS_BETWEEN_CHECKS = 4096;

/** Code that is stopped from outside leaves no stack. This counts its loops' turns, to say which one never ended. */
export class LoopWatch {
  /** What the marked code calls `note`. */
  readonly name = '__turtleboardLoop';
  readonly #places: string[] = [];
  /** Each loop's turns in the second half of the time. */
  readonly #lateTurns = new Map<number, number>();
  readonly #halfTime: number;
  readonly #memoryAtStart = process.memoryUsage.rss();
  #turns = 0;

  constructor(seconds: number) {
    this.#halfTime = performance.now() + 500 * seconds;
  }

  /** The code with a call of `note` in the test of each `while` and `for`. Every line stays where it was. */
  marked(code: string, url: string, tokens: readonly Token[]): string {
    const words = tokens.map(({ start, end }) => code.slice(start, end));
    let [marked, copied] = ['', 0];
    for (const [i, word] of words.entries()) {
      if ((word !== 'while' && word !== 'for') || words[i + 1] !== '(' || /\.$/.test(words[i - 1] ?? '')) continue;
      const beforeTest = word === 'while' ? i + 1 : firstSemicolon(words, i + 2);
      if (beforeTest === undefined || tokens[beforeTest].end < copied) continue;
      const loop = this.#places.push(`${url}:${code.slice(0, tokens[i].start).split('\n').length}`) - 1;
      const { end } = tokens[beforeTest];
      marked += `${code.slice(copied, end)}${this.name}(${loop})${words[beforeTest + 1] === ';' ? '' : ','}`;
      copied = end;
    }
    return marked + code.slice(copied);
  }

  readonly note = (loop: number): true => {
    const isLate =
      this.#lateTurns.size > 0 ||
      ((this.#turns < 1000 || this.#turns % 64 === 0) && performance.now() > this.#halfTime);
    if (isLate) this.#lateTurns.set(loop, (this.#lateTurns.get(loop) ?? 0) + 1);
    if (
      ++this.#turns % TURNS_BETWEEN_CHECKS === 0 &&
      process.memoryUsage.rss() - this.#memoryAtStart > MOST_MEGABYTES * 2 ** 20
    ) {
      throw this.fault(`it took more than ${MOST_MEGABYTES} MB of memory`, loop);
    }
    return true;
  };

  /** An error that reads as if the loop had thrown it. Of loops inside one another, the outermost turns least. */
  fault(why: string, loop = [...this.#lateTurns].sort((a, b) => a[1] - b[1])[0]?.[0]): TurtleboardError {
    const error = new TurtleboardError('timed-out', `Stopped, as ${why}. Look for a loop that never ends.`);
    return Object.assign(error, { stack: `${error}\n    at ${this.#places[loop] ?? 'no loop'}` });
  }
}

/** Within the brackets that open just before `from`. A `for … of` has none. */
function firstSemicolon(words: readonly string[], from: number): number | undefined {
  for (let [i, depth] = [from, 0]; i < words.length && depth >= 0; i++) {
    if (words[i] === ';' && depth === 0) return i;
    if (/^(?:[([{]|\$\{)$/.test(words[i])) depth++;
    else if (/^[)\]}]$/.test(words[i])) depth--;
  }
  return undefined;
}
