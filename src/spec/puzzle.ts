import { LEVELS, randomDeal } from '../numbers/deal.ts';
import type { Expression } from '../numbers/expression.ts';
import { checkTarget, checkTiles, type Puzzle, type Range, rulesNamed } from '../numbers/puzzle.ts';
import { allSolutions } from '../numbers/solve.ts';
import { checkWorking } from '../numbers/working/check-working.ts';
import { counted } from '../text/plural.ts';
import { numberIn } from '../text/typed.ts';
import { badSpec, blaming, type Entries, SpecError } from './keys.ts';
import { choiceAt, difficultyIn, seedAt, textAt, tilesIn, wholeAt } from './values.ts';

/** The puzzle that a spec gives, or the solvable one that its seed deals. */
export function puzzleOf(entries: Entries): Puzzle {
  const rules = choiceAt(entries, 'rules', ['countdown', 'make24']);
  const seed = seedAt(entries);
  if (seed !== undefined) {
    const [large, difficulty] = [wholeAt(entries, 'large', 0, 4), difficultyOf(entries)];
    const key = rules === 'make24' && large !== undefined ? 'large' : 'difficulty';
    return blaming({ key }, () => randomDeal(seed, { rules, large, difficulty, solvable: true }));
  }
  if (!('tiles' in entries)) {
    const advice = 'working' in entries ? ' For arithmetic with no puzzle, use "expression".' : '';
    throw badSpec(
      `There is no puzzle to draw. Give it "tiles" and a "target", or a "seed" to deal one.${advice}`,
      'show',
    );
  }
  const tiles = tilesIn(entries.tiles);
  blaming({ key: 'tiles' }, () => checkTiles(tiles, rulesNamed(rules)));
  if (!('target' in entries) && rules !== 'make24') {
    throw badSpec('These tiles have no target. Add one, as in "target: 952".', 'tiles');
  }
  const target = numberIn(entries.target ?? 24);
  blaming({ key: 'target' }, () => checkTarget(target));
  return { tiles, target, ...(rules && { rules }) };
}

function difficultyOf(entries: Entries) {
  const { difficulty } = entries;
  if (typeof difficulty === 'object') return difficulty as Range;
  const typed = difficultyIn(textAt(entries, 'difficulty'));
  return typeof typed === 'object' ? typed : choiceAt(entries, 'difficulty', LEVELS);
}

/** The working that a spec gives, or the solution that it picks. Nothing leaves the choice to the solver. */
export function workingOf(entries: Entries, puzzle: Puzzle): string | Expression | undefined {
  const working = textAt(entries, 'working');
  if (working !== undefined) return checked(working, puzzle);
  if (!('solution' in entries)) return undefined;
  const solutions = allSolutions(puzzle);
  const count = solutions.length;
  if (count === 0) throw badSpec(`These tiles cannot make ${puzzle.target}, so there is no solution.`, 'solution');
  const reason = `This puzzle has ${counted(count, 'solution')}, so `;
  return solutions[(wholeAt(entries, 'solution', 1, count, reason) ?? 1) - 1].expression;
}

/** `drawSolution` would refuse the same working in the same words, but not say on which line. */
function checked(working: string, puzzle: Puzzle): string {
  const verdict = checkWorking(puzzle, working);
  if (verdict.valid) return working;
  const valueLine = working.slice(0, verdict.from).split('\n').length;
  throw Object.assign(new SpecError('bad-working', verdict.message), { key: 'working', valueLine });
}
