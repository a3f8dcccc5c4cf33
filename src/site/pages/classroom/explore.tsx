import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Layout } from '../../../diagrams/solution.ts';
import type { Palette } from '../../../drawing/palette.ts';
import type { Puzzle, Range } from '../../../numbers/puzzle.ts';
import type { Solution } from '../../../numbers/solve.ts';
import { Answers } from '../../puzzle/answers.tsx';
import { Rack } from '../../puzzle/rack.tsx';
import { FailureAlert } from '../../puzzle/solver/failure.tsx';
import { useAnswer } from '../../puzzle/solver/use-answer.ts';
import { Walkthrough } from '../../puzzle/walkthrough.tsx';
import { notify } from '../../ui/announcements.tsx';
import { TargetMap } from './explore-map.tsx';
import './explore.css';

interface Props {
  puzzle: Puzzle;
  palette: Palette;
  layout: Layout;
  /** A target was chosen on the map. The page hands it back in `puzzle`. */
  onTarget(target: number): void;
}

/** What else these tiles can do: the target without some of them, and every other target. */
export function Explore(props: Props) {
  return <Exploration key={props.puzzle.tiles.join()} {...props} />;
}

function Exploration({ puzzle, palette, layout, onTarget }: Props) {
  const [leftOut, setLeftOut] = useState<number[]>([]);
  const [opened, setOpened] = useState<number>();
  const { target } = puzzle;
  const asked = useMemo(
    () => ({ tiles: puzzle.tiles.filter((_, index) => !leftOut.includes(index)), target }),
    [leftOut, target],
  );
  const range = useRangeAround(target);
  const list = useAnswer('allSolutions', asked);
  const solutions = list.answer;
  const map = useAnswer('stepsToTargets', asked.tiles, range);
  const failure = list.failure ?? map.failure;
  const section = useRef<HTMLElement>(null);
  const isWalking = opened !== undefined && solutions !== undefined;
  const wasWalking = useRef(false);

  useLayoutEffect(() => setOpened(undefined), [asked]);
  useLayoutEffect(() => {
    // The control that had the focus has just gone.
    if (isWalking !== wasWalking.current) section.current?.querySelector<HTMLElement>('.back, [role=listbox]')?.focus();
    wasWalking.current = isWalking;
  }, [isWalking]);

  function retry() {
    list.failure?.retry?.();
    map.failure?.retry?.();
  }
  function tap(index: number) {
    if (leftOut.includes(index)) setLeftOut(leftOut.filter((other) => other !== index));
    else if (asked.tiles.length > 1) setLeftOut([...leftOut, index]);
    else notify('At least one tile has to stay.');
  }

  return (
    <section ref={section} class={isWalking ? 'explore walking' : 'explore'} aria-label="Explore">
      {isWalking ? (
        <>
          <button type="button" class="back" onClick={() => setOpened(undefined)}>
            Back to the map
          </button>
          <Walkthrough puzzle={asked} solutions={solutions} start={opened} layout={layout} palette={palette} />
        </>
      ) : (
        <>
          <div class="explore-question">
            <Rack puzzle={puzzle} onTap={tap} dimmed={leftOut} />
            <p role="status">{replyTo(puzzle, leftOut, solutions)}</p>
          </div>
          {failure ? (
            <FailureAlert failure={{ ...failure, retry: failure.retry && retry }} />
          ) : (
            <TargetMap
              range={range}
              steps={map.answer}
              tiles={puzzle.tiles.length}
              target={target}
              onTarget={onTarget}
            />
          )}
          <div class="explore-answers">
            {solutions && <Answers puzzle={asked} solutions={solutions} onOpen={setOpened} />}
          </div>
        </>
      )}
    </section>
  );
}

/** Countdown's 101 to 999, or the thousand that holds a target outside them. It moves only when it must. */
function useRangeAround(target: number): Range {
  const range = useRef<Range>({ min: 101, max: 999 });
  if (target < range.current.min || target > range.current.max) {
    const start = target - (target % 1000);
    range.current = { min: Math.max(1, start), max: start + 999 };
  }
  return range.current;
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
      Can it be done without {new Intl.ListFormat('en').format(names)}?{' '}
      {solutions && <b>{nearest[0] === target ? 'Yes.' : `No. The nearest is ${nearest.join(' or ')}.`}</b>}
    </>
  );
}
