import { type Fraction, fraction } from './fraction.ts';
import { type Search, SPLITS, type Subset, type Way } from './search.ts';

/**
 * For steps that may be fractions. With at most five tiles of at most 1,000, no numerator or denominator passes
 * 1,001⁵, so plain numbers are exact. A value is an index into the list of fractions met so far.
 */
export class FractionSearch implements Search {
  readonly tiles: readonly number[];
  readonly #fractions: [numerator: number, denominator: number][] = [];
  readonly #indexes = new Map<string, number>();
  readonly #tables = new Map<Subset, Map<number, Way[]>>();
  /** From tiles of 0 or more, a solution with a negative step is the same as one without. */
  readonly #isSigned: boolean;

  constructor(tiles: readonly Fraction[]) {
    this.tiles = tiles.map(({ numerator, denominator }) => this.#valueOf(Number(numerator), Number(denominator)));
    this.#isSigned = tiles.some(({ numerator }) => numerator < 0n);
    for (const [i, tile] of this.tiles.entries()) this.#tables.set(1 << i, new Map([[tile, []]]));
  }

  whole(number: number): number {
    return this.#valueOf(number, 1);
  }

  exact(value: number): Fraction {
    return fraction(...this.#fractions[value]);
  }

  approximate(value: number): number {
    return this.#fractions[value][0] / this.#fractions[value][1];
  }

  makes(subset: Subset, value: number): boolean {
    return this.#tables.get(subset)?.has(value) ?? this.ways(subset, value).length > 0;
  }

  ways(subset: Subset, value: number): Way[] {
    // The whole hand is asked about only once or twice, so it is not worth a table.
    const table = this.#tables.get(subset) ?? this.#combine(subset, this.approximate(value));
    return table.get(value) ?? [];
  }

  #tableOf(subset: Subset): Map<number, Way[]> {
    const table = this.#tables.get(subset) ?? this.#combine(subset);
    this.#tables.set(subset, table);
    return table;
  }

  #combine(subset: Subset, wanted?: number): Map<number, Way[]> {
    const table = new Map<number, Way[]>();
    const add = (top: number, bottom: number, op: Way['op'], left: Subset, a: number, b: number): void => {
      if (bottom === 0 || (top < 0 && !this.#isSigned) || (wanted !== undefined && top / bottom !== wanted)) return;
      const value = this.#valueOf(top, bottom);
      const ways = table.get(value) ?? [];
      table.set(value, ways);
      ways.push({ op, left, a, right: subset ^ left, b });
    };
    for (const side of SPLITS[subset]) {
      const rest = subset ^ side;
      for (const a of this.#tableOf(side).keys()) {
        for (const b of this.#tableOf(rest).keys()) {
          const [[p, q], [r, s]] = [this.#fractions[a], this.#fractions[b]];
          add(p * s + r * q, q * s, '+', side, a, b);
          add(p * r, q * s, '*', side, a, b);
          add(p * s - r * q, q * s, '-', side, a, b);
          add(r * q - p * s, q * s, '-', rest, b, a);
          add(p * s, q * r, '/', side, a, b);
          add(r * q, s * p, '/', rest, b, a);
        }
      }
    }
    return table;
  }

  #valueOf(top: number, bottom: number): number {
    let [common, rest] = [Math.abs(bottom), Math.abs(top)];
    while (rest !== 0) [common, rest] = [rest, common % rest];
    common *= Math.sign(bottom);
    const key = `${top / common}/${bottom / common}`;
    const value = this.#indexes.get(key) ?? this.#fractions.push([top / common + 0, bottom / common]) - 1;
    this.#indexes.set(key, value);
    return value;
  }
}
