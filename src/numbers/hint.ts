import { formatFraction } from './fraction.ts';
import { isSolved, type Play, startOver, stepsFor, stepsTaken, tilesInHand, undo } from './play.ts';
import { rulesNamed } from './puzzle.ts';
import { type Solution, solveFrom } from './solve.ts';

/** Each gives away more than the one before. */
export const HINT_STAGES = ['tile', 'step', 'rest'] as const;
type HintStage = (typeof HINT_STAGES)[number];

type Hint = { readonly message: string } & (
  | { readonly kind: 'tile'; readonly id: number }
  // `play` is the position once the steps are taken.
  | { readonly kind: 'step' | 'rest'; readonly lines: readonly string[]; readonly play: Play }
  // `count` is the fewest steps to take back.
  | { readonly kind: 'undo'; readonly count: number }
  | { readonly kind: 'solved' | 'nearest' | 'impossible' }
);

/** Help from the position reached. Where Countdown's target is out of reach, it leads to the nearest value. */
export function hintFor(play: Play, stage: HintStage = 'tile'): Hint {
  const { target } = play.puzzle;
  if (isSolved(play)) return { kind: 'solved', message: `You have made ${target}.` };
  const best = wayOn(startOver(play));
  if (!best) return { kind: 'impossible', message: `These numbers cannot make ${target}.` };

  const distance = Math.abs(best.value - target);
  const isBest = (way?: Solution): way is Solution => way !== undefined && Math.abs(way.value - target) === distance;
  const way = wayOn(play);
  if (!isBest(way)) {
    let count = 1;
    for (let earlier = undo(play); !isBest(wayOn(earlier)); earlier = undo(earlier)) count++;
    const fault = distance === 0 ? `This cannot get to ${target}` : `You can get nearer to ${target} another way`;
    return { kind: 'undo', count, message: `${fault}. Undo ${count === 1 ? 'the last step' : `${count} steps`}.` };
  }
  if (!('op' in way.expression)) {
    return { kind: 'nearest', message: `${target} cannot be made, and your ${way.value} is as near as it gets.` };
  }
  const aim = distance === 0 ? '' : `${target} cannot be made, so aim for ${way.value}. `;
  const steps = stepsFor(play, way.expression);
  if (stage === 'tile') {
    const id = steps[0].left;
    const [{ value }] = tilesInHand(play).filter((tile) => tile.id === id);
    return { kind: 'tile', id, message: `${aim}Start with the ${formatFraction(value)}.` };
  }
  const after = { puzzle: play.puzzle, steps: [...play.steps, ...(stage === 'step' ? steps.slice(0, 1) : steps)] };
  const lines = stepsTaken(after)
    .slice(play.steps.length)
    .map(({ text }) => text);
  return { kind: stage, lines, play: after, message: `${aim}Try ${lines.join(', then ')}.` };
}

function wayOn(play: Play): Solution | undefined {
  const values = tilesInHand(play).map(({ value }) => value);
  return solveFrom(values, play.puzzle.target, rulesNamed(play.puzzle.rules));
}
