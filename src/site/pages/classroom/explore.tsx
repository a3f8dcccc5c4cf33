import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Layout } from '../../../diagrams/steps.ts';
import type { Palette } from '../../../drawing/palette.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import type { Solution } from '../../../numbers/solve.ts';
import { listed } from '../../../text/plural.ts';
import { Answers } from '../../puzzle/answers.tsx';
import { Rack } from '../../puzzle/rack.tsx';
import { FailureAlert, useAnswer } from '../../puzzle/solver/use-solver.tsx';
import { Walkthrough } from '../../puzzle/walkthrough.tsx';
import { notify } from '../../ui/announcements.tsx';
import { Button } from '../../ui/controls.tsx';
import { TargetMap } from './explore-map.tsx';
import { type ExplorePlace, rangeAround } from './place.ts';
import './explore.css';

interface Props {
  puzzle: Puzzle;
  palette: Palette;
  layout: Layout;
  place: ExplorePlace;
  onPlace(place: ExplorePlace): void;
}

/** What else these tiles can do: the target without some of them, and every other target. */
export function Explore({ puzzle, palette, layout, place, onPlace }: Props) {
  const { leftOut, walk, target = puzzle.target } = place;
  const move = (changes: Partial<ExplorePlace>) => onPlace({ ...place, ...changes });
  const asked = useMemo(
    () => ({ tiles: puzzle.tiles.filter((_, index) => !leftOut.includes(index)), target }),
    [leftOut, target],
  );
  const range = useMemo(() => rangeAround(puzzle.target), [puzzle.target]);
  const list = useAnswer('allSolutions', [asked]);
  const solutions = list.answer;
  const map = useAnswer('stepsToTargets', [asked.tiles, range]);
  const failure = list.failure ?? map.failure;
  const section = useRef<HTMLElement>(null);
  const isWalking = walk !== undefined && solutions !== undefined;
  const wasWalking = useRef(false);

  useLayoutEffect(() => {
    // The control that had the focus has just gone.
    if (isWalking !== wasWalking.current)
      section.current?.querySelector<HTMLElement>('.walkthrough, [role=listbox]')?.focus();
    wasWalking.current = isWalking;
  }, [isWalking]);

  function retry() {
    list.failure?.retry?.();
    map.failure?.retry?.();
  }
  const ask = (changes: Partial<ExplorePlace>) => move({ ...changes, walk: undefined });
  const chooseTarget = (next: number) => ask({ target: next === puzzle.target ? undefined : next });
  function backToRound() {
    chooseTarget(puzzle.target);
    // The button is about to go.
    section.current?.querySelector<HTMLElement>('[role=listbox]')?.focus({ preventScroll: true });
  }
  function tap(index: number) {
    if (leftOut.includes(index)) ask({ leftOut: leftOut.filter((other) => other !== index) });
    else if (asked.tiles.length > 1) ask({ leftOut: [...leftOut, index] });
    else notify('At least one tile has to stay.');
  }

  return (
    <section ref={section} class={isWalking ? 'explore walking' : 'explore'} aria-label="Explore">
      {isWalking ? (
        <>
          <Button class="back" onClick={() => move({ walk: undefined })}>
            Back to the map
          </Button>
          <Walkthrough
            puzzle={asked}
            solutions={solutions}
            place={walk}
            onPlace={(walk) => move({ walk })}
            layout={layout}
            palette={palette}
          />
        </>
      ) : (
        <>
          <div class="explore-question">
            <Rack puzzle={{ ...puzzle, target }} onTap={tap} dimmed={leftOut} />
            <p role="status">{replyTo({ ...puzzle, target }, leftOut, solutions)}</p>
            <Button class="to-round" disabled={target === puzzle.target} onClick={backToRound}>
              Back to {puzzle.target}
            </Button>
          </div>
          {failure ? (
            <FailureAlert failure={{ ...failure, retry: failure.retry && retry }} />
          ) : (
            <TargetMap
              range={range}
              steps={map.answer}
              tiles={puzzle.tiles.length}
              target={target}
              onTarget={chooseTarget}
            />
          )}
          <div class="explore-answers">
            {solutions && (
              <Answers puzzle={asked} solutions={solutions} onOpen={(index) => move({ walk: { index } })} />
            )}
          </div>
        </>
      )}
    </section>
  );
}

function replyTo({ tiles, target }: Puzzle, leftOut: number[], solutions: Solution[] | undefined) {
  if (leftOut.length === 0) return 'Tap a tile: can it be done without it?';
  const gone = leftOut.map((index) => tiles[index]);
  const names = [...new Set(gone)].map((tile) => {
    const [out, all] = [gone, tiles].map((list) => list.filter((other) => other === tile).length);
    return all === 1 ? `the ${tile}` : out === all ? `the ${tile}s` : `${out === 1 ? 'one' : out} of the ${tile}s`;
  });
  const nearest = [...new Set(solutions?.map(({ value }) => value))].sort((a, b) => a - b);
  return (
    <>
      Can it be done without {listed(names)}?{' '}
      {solutions && <b>{nearest[0] === target ? 'Yes.' : `No. The nearest is ${nearest.join(' or ')}.`}</b>}
    </>
  );
}
