import { LEVELS, randomDeal } from '../numbers/deal.ts';
import type { Expression } from '../numbers/expression.ts';
import { checkTarget, checkTiles, type Puzzle, type Range, rulesNamed } from '../numbers/puzzle.ts';
import { allSolutions } from '../numbers/solve.ts';
import { checkWorking } from '../numbers/working/check-working.ts';
import { counted } from '../text/plural.ts';
import { numberIn } from '../text/typed.ts';
import { badSpec, type Entries, withErrorPlace } from './keys.ts';
import { choiceAt, difficultyIn, seedAt, textAt, tilesIn, wholeAt } from './values.ts';

/** The puzzle that a spec gives, or the solvable one that its seed deals. `example` shows how to give a target. */
export function puzzleOf(entries: Entries, example = '"target: 952"'): Puzzle {
  const rules = choiceAt(entries, 'rules', ['countdown', 'make24']);
  const seed = seedAt(entries);
  if (seed !== undefined) {
    const [large, difficulty] = [wholeAt(entries, 'large', 0, 4), difficultyOf(entries)];
    const key = rules === 'make24' && large !== undefined ? 'large' : 'difficulty';
    return withErrorPlace({ key }, () => randomDeal(seed, { rules, large, difficulty, solvable: true }));
  }
  if (!('tiles' in entries)) {
    const advice = 'working' in entries ? ' For arithmetic with no puzzle, use "expression".' : '';
    throw badSpec(
      `There is no puzzle to draw. Give it "tiles" and a "target", or a "seed" to deal one.${advice}`,
      'show',
    );
  }
  const tiles = tilesIn(entries.tiles);
  withErrorPlace({ key: 'tiles' }, () => checkTiles(tiles, rulesNamed(rules)));
  if (entries.target === undefined && rules !== 'make24') {
    throw badSpec(`There is no target. Add one, as in ${example}.`, 'tiles');
  }
  const target = numberIn(entries.target ?? 24);
  withErrorPlace({ key: 'target' }, () => checkTarget(target));
  return { tiles, target, ...(rules && { rules }) };
}

function difficultyOf(entries: Entries) {
  const { difficulty } = entries;
  if (typeof difficulty === 'object') return difficulty as Range;
  const typed = difficultyIn(textAt(entries, 'difficulty'));
  return typeof typed === 'object' ? typed : choiceAt(entries, 'difficulty', LEVELS);
}

/** The solution that a spec picks, if it picks one. */
export function solutionOf(entries: Entries, puzzle: Puzzle): Expression | undefined {
  if (!('solution' in entries)) return undefined;
  const solutions = allSolutions(puzzle);
  const count = solutions.length;
  if (count === 0) throw badSpec(`These tiles cannot make ${puzzle.target}, so there is no solution.`, 'solution');
  const reason = `This puzzle has ${counted(count, 'solution')}, so `;
  return solutions[(wholeAt(entries, 'solution', 1, count, reason) ?? 1) - 1].expression;
}

/** The line of a spec's working that is at fault, from 1, which `drawSolution`'s error does not tell. */
export function faultyLineOf(entries: Entries): number | undefined {
  const working = textAt(entries, 'working') ?? '';
  const verdict = checkWorking(puzzleOf(entries), working);
  return verdict.valid ? undefined : working.slice(0, verdict.from).split('\n').length;
}
