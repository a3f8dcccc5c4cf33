import { plural } from '../../text/plural.ts';
import { printPart } from '../terminal.ts';
import type { Search } from './choose-search.ts';
import type { Found } from './run-search.ts';

/** Prints games as they are found, since millions of them would not fit in memory. */
export class Listing {
  readonly #names: readonly string[];
  readonly #isJSON: boolean;
  readonly #digits: number;
  #hasBegun = false;

  constructor({ seeds }: Search, names: readonly string[], isJSON: boolean) {
    this.#names = names;
    this.#isJSON = isJSON;
    this.#digits = Math.max(String(seeds.min).length, String(seeds.max).length);
  }

  /** Gives false once no one is reading. */
  async add(games: readonly Found[]): Promise<boolean> {
    if (games.length === 0) return true;
    if (!this.#isJSON) return printPart(games.map((game) => this.#lineOf(game)).join(''));
    const opening = this.#hasBegun ? ',' : '[';
    this.#hasBegun = true;
    return printPart(opening + JSON.stringify(games).slice(1, -1));
  }

  async end(): Promise<void> {
    if (this.#isJSON) await printPart(this.#hasBegun ? ']\n' : '[]\n');
  }

  #lineOf({ seed, moves: { length }, winner, winningMove }: Found): string {
    const outcome = winner === null ? 'a tie' : `${this.#names[winner - 1]} (${winner}) wins at move ${winningMove}`;
    const moves = `${String(length).padStart(2)} ${plural(length, 'move ', 'moves')}`;
    return `${String(seed).padEnd(this.#digits)}  ${moves}  ${outcome}\n`;
  }
}
