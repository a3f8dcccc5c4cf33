import { useEffect, useState } from 'preact/hooks';
import type { Palette } from '../../drawing/palette.ts';
import type { Puzzle } from '../../numbers/puzzle.ts';
import type { Solution } from '../../numbers/solve.ts';
import { Answers } from '../games/answers.tsx';
import { Rack } from '../games/rack.tsx';
import type { Settings } from '../games/settings.ts';
import { useSound } from '../games/sound.ts';
import { Walkthrough } from '../games/walkthrough.tsx';
import { messageOf } from '../parts/field.tsx';
import { useSolver } from '../solver/solver.ts';
import { Explore } from './explore.tsx';
import { type Lesson, VIEWS, type View } from './use-lesson.ts';
import { Validate } from './validate.tsx';

interface Props {
  lesson: Lesson;
  puzzle: Puzzle;
  layout: Settings['layout'];
  palette: Palette;
}

/** What follows a round: its answers, a pupil's method, a walkthrough, and other questions about the same tiles. */
export function Discussion({ lesson, puzzle, layout, palette }: Props) {
  const { view } = lesson;
  const play = useSound();
  const [opened, setOpened] = useState(0);
  const needsSolutions = view === 'answers' || view === 'walkthrough';
  const { solutions, fault } = useSolutions(puzzle, needsSolutions);
  useEffect(() => {
    if (view !== 'walkthrough') setOpened(0);
  }, [view]);
  function walkThrough(index: number) {
    setOpened(index);
    lesson.open('walkthrough');
  }
  return (
    <div class="discussion">
      <div class="heading">
        {/* Explore has a rack of its own, to tap. */}
        {view === 'explore' ? <h2>What else can these tiles do?</h2> : <Rack puzzle={puzzle} />}
        <nav aria-label="After the round">
          {(Object.keys(VIEWS) as View[]).map((name) => (
            <button key={name} type="button" aria-current={name === view} onClick={() => lesson.open(name)}>
              {VIEWS[name]}
            </button>
          ))}
        </nav>
      </div>
      <div class="topic">
        {needsSolutions && !solutions && (
          <p class={fault ? 'error' : 'pending'} role="status">
            {fault ?? 'Solving…'}
          </p>
        )}
        {view === 'answers' && solutions && <Answers puzzle={puzzle} solutions={solutions} onOpen={walkThrough} />}
        {view === 'walkthrough' && solutions && (
          <Walkthrough puzzle={puzzle} solutions={solutions} start={opened} layout={layout} palette={palette} />
        )}
        {view === 'validate' && <Validate puzzle={puzzle} palette={palette} onCorrect={() => play('correct')} />}
        {view === 'explore' && (
          <Explore puzzle={puzzle} palette={palette} layout={layout} onTarget={lesson.setTarget} />
        )}
      </div>
    </div>
  );
}

/** Nothing is solved until it is wanted. */
function useSolutions(puzzle: Puzzle, isWanted: boolean) {
  const solver = useSolver();
  const [found, setFound] = useState<{ puzzle?: Puzzle; solutions?: Solution[]; fault?: string }>({});
  const current = found.puzzle === puzzle ? found : {};
  useEffect(() => {
    if (!isWanted || current.solutions) return;
    solver.ask('allSolutions', puzzle).then(
      (solutions) => setFound({ puzzle, solutions }),
      (error) => setFound({ puzzle, fault: messageOf(error) }),
    );
  }, [puzzle, isWanted]);
  return current;
}
