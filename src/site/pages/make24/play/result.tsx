import { useMemo, useRef, useState } from 'preact/hooks';
import { type Expression, formatExpression } from '../../../../numbers/expression.ts';
import { solvingTile } from '../../../../numbers/play.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import { counted } from '../../../../text/plural.ts';
import type { Game } from '../../../collections/make24.ts';
import { SolutionPicture } from '../../../puzzle/pictures.tsx';
import { fullLinkTo } from '../../../ui/address.ts';
import { Button, Check } from '../../../ui/controls.tsx';
import { CopyLink } from '../../../ui/copy.tsx';
import { usePageKeys } from '../../../ui/keys.ts';
import { deleteGames, type Undo } from '../records/edits.ts';
import { formatTime, statsOf } from '../records/times.ts';
import { leadInWords, leadOver, whyUncounted } from '../records/wording.ts';
import { Key } from './key.tsx';
import { otherSolutions } from './other-solutions.ts';

interface Props {
  game: Game;
  games: readonly Game[];
  /** How many games are still to be practiced. */
  waiting: number;
  onNext(): void;
  onMenu(): void;
  onHistory(): void;
}

/** The end of a game: its time, its method and the other solutions. */
export function Result({ game, games, waiting, onNext, onMenu, onHistory }: Props) {
  const { play, milliseconds, mode } = game;
  const method = useMemo(() => solvingTile(play)?.expression as Expression, [play]);
  const others = useMemo(() => otherSolutions(play.puzzle, method), [method]);
  const [shown, setShown] = useState(method);
  const isEarlier = (other: Game) => other.mode === mode && other.id !== game.id && other.finishedAt <= game.finishedAt;
  const [{ best, average }] = useState(() => statsOf(games.filter(isEarlier)));
  const [isLeftOut, setLeftOut] = useState(false);
  const removal = useRef<Promise<Undo | undefined>>(Promise.resolve(undefined));
  const uncounted = whyUncounted(game);
  const isBest = !uncounted && !isLeftOut && best !== undefined && leadOver(milliseconds, best) > 0;

  function toggleLeftOut() {
    setLeftOut(!isLeftOut);
    // In turn, so that quick presses end as the box shows.
    removal.current = removal.current.then(async (putBack) => {
      if (!putBack) return deleteGames([game.id]);
      await putBack();
    });
  }
  usePageKeys({ n: onNext, m: onMenu, l: toggleLeftOut });

  const link = () => fullLinkTo('/make24', { tiles: play.puzzle.tiles.join(' ') });
  return (
    <div class="m24-result">
      <header>
        <h1 tabIndex={-1}>
          24 in {formatTime(milliseconds)} {isBest && <span class="m24-best">New best!</span>}
        </h1>
        {best !== undefined && average !== undefined && (
          <dl>
            <Against name={isBest ? 'Old best' : 'Best'} mark={best} time={milliseconds} />
            <Against name="Average" mark={average} time={milliseconds} />
          </dl>
        )}
        {(uncounted || best === undefined) && (
          <p class="hint">{uncounted ?? `Your first ${mode} time, and the one to beat.`}</p>
        )}
      </header>
      <Tree puzzle={play.puzzle} expression={shown} label={shown === method ? 'Your method' : 'Another way'} />
      <section class="m24-others">
        <h2>{others.length === 0 ? 'That is the only solution' : counted(others.length, 'other solution')}</h2>
        {others.length > 0 && (
          <ul>
            {[method, ...others].map((expression, index) => (
              <li key={index}>
                <Button aria-pressed={expression === shown} onClick={() => setShown(expression)}>
                  {index === 0 ? 'Yours' : formatExpression(expression)}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </section>
      <footer>
        <Check checked={isLeftOut} onCheck={toggleLeftOut}>
          Leave this game out of the history <Key name="L" />
        </Check>
        <div class="m24-buttons">
          <Button onClick={onMenu}>
            Menu <Key name="M" />
          </Button>
          <Button onClick={onHistory}>History</Button>
          <CopyLink link={link} done="A link to these numbers is copied." />
        </div>
        <Button class="primary m24-main" onClick={onNext}>
          {waiting > 0 ? `Next to practice (${waiting} left)` : 'Next game'} <Key name="N" />
        </Button>
      </footer>
    </div>
  );
}

function Against({ name, mark, time }: { name: string; mark: number; time: number }) {
  return (
    <div class="card">
      <dt>
        {name} {formatTime(mark)}
      </dt>
      <dd>{leadInWords(leadOver(time, mark))}</dd>
    </div>
  );
}

/** A way to 24 as a tree, under its expression. */
export function Tree({ puzzle, expression, label }: { puzzle: Puzzle; expression: Expression; label: string }) {
  return (
    <figure class="frame m24-tree">
      <figcaption>
        <span class="hint">{label}</span> <b>{formatExpression(expression)}</b>
      </figcaption>
      <SolutionPicture puzzle={puzzle} working={expression} />
    </figure>
  );
}
