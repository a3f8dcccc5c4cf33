import type { Palette } from '../../../drawing/palette.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { Answers } from '../../puzzle/answers.tsx';
import { Rack } from '../../puzzle/rack.tsx';
import type { Settings } from '../../puzzle/settings.ts';
import { FailureAlert, useAnswer } from '../../puzzle/solver/use-solver.tsx';
import { useSound } from '../../puzzle/sound.tsx';
import { Walkthrough } from '../../puzzle/walkthrough.tsx';
import { Button } from '../../ui/controls.tsx';
import { Explore } from './explore.tsx';
import { VIEWS, type View } from './place.ts';
import type { Lesson } from './use-lesson.ts';
import type { Method } from './use-method.ts';
import { Validate } from './validate.tsx';

interface Props {
  lesson: Lesson;
  puzzle: Puzzle;
  method: Method;
  layout: Settings['layout'];
  palette: Palette;
}

/** What follows a round: its answers, a pupil's method, a walkthrough, and other questions about the same tiles. */
export function Discussion({ lesson, puzzle, method, layout, palette }: Props) {
  const { view } = lesson;
  const play = useSound();
  return (
    <div class="discussion">
      <div class="heading">
        {/* Explore has a rack of its own, to tap. */}
        {view === 'explore' ? <h2>What else can these tiles do?</h2> : <Rack puzzle={puzzle} />}
        <nav aria-label="After the round">
          {(Object.keys(VIEWS) as View[]).map((name) => (
            <Button key={name} aria-current={name === view} onClick={() => lesson.open(name)}>
              {VIEWS[name]}
            </Button>
          ))}
        </nav>
      </div>
      <div class="topic">
        {(view === 'answers' || view === 'walkthrough') && (
          <Solutions lesson={lesson} puzzle={puzzle} layout={layout} palette={palette} />
        )}
        {view === 'validate' && (
          <Validate puzzle={puzzle} method={method} palette={palette} onCorrect={() => play('correct')} />
        )}
        {view === 'explore' && (
          <Explore
            puzzle={puzzle}
            palette={palette}
            layout={layout}
            place={lesson.place.explore}
            onPlace={(explore) => lesson.move({ explore })}
          />
        )}
      </div>
    </div>
  );
}

/** The list of answers, or the walkthrough of one of them. */
function Solutions({ lesson, puzzle, layout, palette }: Omit<Props, 'method'>) {
  const { answer: solutions, failure } = useAnswer('allSolutions', [puzzle]);
  const { walk } = lesson.place;
  const walkThrough = (index: number) => lesson.move({ view: 'walkthrough', walk: { index, layout: walk.layout } });
  if (failure) return <FailureAlert failure={failure} />;
  if (!solutions) {
    return (
      <p class="pending" role="status">
        Solving…
      </p>
    );
  }
  if (lesson.view === 'answers') return <Answers puzzle={puzzle} solutions={solutions} onOpen={walkThrough} />;
  return (
    <Walkthrough
      puzzle={puzzle}
      solutions={solutions}
      place={walk}
      onPlace={(walk) => lesson.move({ walk })}
      layout={layout}
      palette={palette}
    />
  );
}
