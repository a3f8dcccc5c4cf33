import { useMemo, useRef } from 'preact/hooks';
import type { Layout } from '../../diagrams/steps.ts';
import type { Palette } from '../../drawing/palette.ts';
import { stepsOf } from '../../numbers/expression.ts';
import type { Puzzle } from '../../numbers/puzzle.ts';
import { otherOrders } from '../../numbers/regroup.ts';
import type { Solution } from '../../numbers/solve.ts';
import { announce } from '../ui/announcements.tsx';
import { Button, Choices } from '../ui/controls.tsx';
import { usePartKeys } from '../ui/keys.ts';
import type { Cue } from '../ui/player/stage.tsx';
import { mayMove } from '../ui/preferences.ts';
import { ShortestMark, stepCount } from './answers.tsx';
import { SolutionPicture } from './pictures.tsx';
import { LAYOUT_NAMES } from './settings.ts';
import './walkthrough.css';

const LAYOUTS = Object.keys(LAYOUT_NAMES) as Layout[];

/** For a page's list of shortcuts. Page Down and Page Up, which a presenter's clicker sends, also step. */
export const WALKTHROUGH_KEYS = [
  ['→', 'Next step'],
  ['←', 'Back'],
  ['End', 'Every step'],
  ['[', 'Previous solution'],
  [']', 'Next solution'],
  ['S', 'Shortest solution'],
  ['L', 'Next layout'],
  ['O', 'Another order'],
] as const;

/** Where a walkthrough stands. What is missing, or beyond the last, is put right as it is shown. */
export interface WalkPlace {
  /** The solution's place in the list, from 0. */
  index?: number;
  step?: number;
  layout?: Layout;
  /** Which other order is beside the solution, if any. */
  order?: number;
}

interface Props {
  puzzle: Puzzle;
  /** As `allSolutions` gives them, fewest steps first. */
  solutions: readonly Solution[];
  place: WalkPlace;
  onPlace(place: WalkPlace): void;
  /** Serves until the place has one. */
  layout: Layout;
  palette: Palette;
}

/** Takes a class through the solutions, a step at a time. */
export function Walkthrough(props: Props) {
  const { puzzle, solutions } = props;
  if (solutions.length === 0) return <p>There is no way to make {puzzle.target}, so there is nothing to show.</p>;
  return <Walk {...props} />;
}

function Walk({ puzzle, solutions, place, onPlace, layout: usualLayout, palette }: Props) {
  const root = useRef<HTMLElement>(null);
  const index = Math.min(place.index ?? 0, solutions.length - 1);
  const { layout = usualLayout, order } = place;
  const solution = solutions[index];
  const steps = stepsOf(solution.expression);
  const shown = Math.min(place.step ?? 0, steps.length);
  const isComparing = order !== undefined;
  const orders = useMemo(
    () => (isComparing ? otherOrders(solution.expression, puzzle.rules) : []),
    [solution, isComparing],
  );
  const other = isComparing ? orders[order % orders.length] : undefined;
  /** The one place whose step is played, having been reached from the step before. */
  const steppedTo = useRef<WalkPlace | undefined>(undefined);
  const cue = useMemo(
    (): Cue =>
      place === steppedTo.current ? { step: shown - 1, plays: true, until: shown } : { step: shown, plays: false },
    [place, solution, layout],
  );

  function goTo(step: number) {
    if (step < 0 || step > steps.length || step === shown) return;
    const next = { ...place, step };
    if (step === shown + 1 && mayMove()) steppedTo.current = next;
    onPlace(next);
    const beside = other && step > 0 ? `. In the other order, ${stepsOf(other)[step - 1].text}` : '';
    announce(step === 0 ? 'Back at the start.' : `Step ${step} of ${steps.length}: ${steps[step - 1].text}${beside}`);
  }
  function open(next: number) {
    const wrapped = (next + solutions.length) % solutions.length;
    if (wrapped !== index) onPlace({ index: wrapped, layout: place.layout });
  }
  const changeLayout = (next: Layout) => onPlace({ ...place, layout: next });
  function compare() {
    // With no step on show, the two would look alike.
    const showsAll = shown === 0 && otherOrders(solution.expression, puzzle.rules).length > 0;
    onPlace({ ...place, step: showsAll ? steps.length : shown, order: isComparing ? order + 1 : 0 });
  }
  const takeFocus = () => root.current?.focus({ preventScroll: true });
  function stopComparing() {
    onPlace({ ...place, order: undefined });
    takeFocus();
  }
  const [forward, back] = [() => goTo(shown + 1), () => goTo(shown - 1)];

  usePartKeys(root, () => ({
    arrowright: forward,
    pagedown: forward,
    ' ': forward,
    arrowleft: back,
    pageup: back,
    home: () => goTo(0),
    end: () => goTo(steps.length),
    '[': () => open(index - 1),
    ']': () => open(index + 1),
    s: () => open(0),
    l: () => changeLayout(LAYOUTS[(LAYOUTS.indexOf(layout) + 1) % LAYOUTS.length]),
    o: compare,
    ...(isComparing && { escape: stopComparing }),
  }));

  const picture = { puzzle, layout, cue, palette };
  const isAlone = solutions.length === 1;
  return (
    <section class="walkthrough" aria-label="Walkthrough" tabIndex={-1} ref={root}>
      <div class="walk-pictures">
        <figure class="frame" aria-label="This solution">
          <SolutionPicture {...picture} working={solution.expression} />
        </figure>
        {other && (
          <figure class="frame" aria-label="The same solution in another order">
            <SolutionPicture {...picture} working={other} />
          </figure>
        )}
      </div>
      <div class="walk-question">
        <p role="status">
          {isComparing && !other && 'There is no other order: this solution can be grouped in only one way.'}
          {isComparing && other && (
            <>
              Are these really different?{' '}
              <small>
                {orders.length === 1
                  ? 'This is the only other order.'
                  : `Other order ${(order % orders.length) + 1} of ${orders.length.toLocaleString('en')}.`}
              </small>
            </>
          )}
        </p>
        {isComparing && (
          <Button aria-label="Hide the other order" title="Hide (Escape)" onClick={stopComparing}>
            Hide
          </Button>
        )}
      </div>
      <div class="walk-controls">
        <div class="walk-solutions">
          <Button
            icon="previous"
            aria-label="Previous solution"
            title="Previous solution ([)"
            aria-disabled={isAlone}
            onClick={() => open(index - 1)}
          />
          <output aria-label="Solution">
            {stepCount(solution) === stepCount(solutions[0]) && <ShortestMark />}
            {index + 1} of {solutions.length.toLocaleString('en')}
          </output>
          <Button
            icon="next"
            aria-label="Next solution"
            title="Next solution (])"
            aria-disabled={isAlone}
            onClick={() => open(index + 1)}
          />
          <Button title="Jump to the shortest (S)" aria-disabled={index === 0} onClick={() => open(0)}>
            Shortest
          </Button>
        </div>
        <div class="walk-view">
          {/* A clicked radio button would keep the arrow keys, which are wanted for the steps. */}
          <div onPointerUp={() => setTimeout(takeFocus)}>
            <Choices label="Layout" names={LAYOUT_NAMES} value={layout} onChoose={changeLayout} />
          </div>
          <Button title="The same solution, grouped differently (O)" onClick={compare}>
            Another order
          </Button>
        </div>
        <div class="walk-steps">
          <Button title="Back (←)" aria-disabled={shown === 0} onClick={back}>
            Back
          </Button>
          <span>{steps.length === 0 ? 'No steps needed' : `Step ${shown} of ${steps.length}`}</span>
          <Button class="primary" title="Next step (→)" aria-disabled={shown === steps.length} onClick={forward}>
            Next step
          </Button>
        </div>
      </div>
    </section>
  );
}
