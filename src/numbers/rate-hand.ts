import { allSolutions } from './solve.ts';

export type Level = 'easy' | 'medium' | 'hard';

/** What makes a Make 24 hand hard for a person. */
export interface HandRating {
  /** How many distinct solutions it has. */
  readonly solutions: number;
  /** What no solution can do without. A fraction takes a division too. */
  readonly needs: 'nothing' | 'division' | 'fraction';
  readonly level: Level;
}

/** Undefined for a hand that cannot make 24. Seeds depend on the levels, so they never change. */
export function rateHand(tiles: readonly number[]): HandRating | undefined {
  const solutions = allSolutions({ tiles, target: 24, rules: 'make24' }).length;
  if (solutions === 0) return undefined;
  if (makes24(tiles, false)) return { solutions, needs: 'nothing', level: solutions >= 3 ? 'easy' : 'medium' };
  if (makes24(tiles, true)) return { solutions, needs: 'division', level: solutions === 1 ? 'hard' : 'medium' };
  return { solutions, needs: 'fraction', level: 'hard' };
}

/** By whole steps only. It tries every order, since a listed solution shows just one of its forms. */
function makes24(values: readonly number[], mayDivide: boolean): boolean {
  if (values.length === 1) return values[0] === 24;
  return values.some((a, i) =>
    values.some((b, j) => {
      if (i === j) return false;
      const rest = values.filter((_, k) => k !== i && k !== j);
      const results = i < j ? [a - b, a + b, a * b] : [a - b];
      if (mayDivide && a % b === 0) results.push(a / b);
      return results.some((result) => makes24([...rest, result], mayDivide));
    }),
  );
}
