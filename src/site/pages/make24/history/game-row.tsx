import { formatExpression } from '../../../../numbers/expression.ts';
import { formatDate } from '../../../ui/dates.ts';
import { Button } from '../../../ui/icon.tsx';
import type { Game, Limits } from '../records/collections.ts';
import { classOf, formatTime, methodOf } from '../records/times.ts';
import { FILTERS } from './listing.ts';
import { marksOf } from './wording.ts';

interface Props {
  game: Game;
  /** The game that this one is a retry of. */
  earlier?: Game;
  limits: Limits;
  isSelected: boolean;
  tabIndex: number;
  onToggle(): void;
  onRetry(): void;
}

/** One finished game. All of its text is the checkbox's label, so it is read out and can be tapped. */
export function GameRow({ game, earlier, limits, isSelected, tabIndex, onToggle, onRetry }: Props) {
  const { tiles } = game.play.puzzle;
  const pace = classOf(game, limits);
  const marks = marksOf(game, earlier);
  return (
    <>
      <label>
        <input type="checkbox" checked={isSelected} tabIndex={tabIndex} onChange={onToggle} />
        <span class="numbers">
          {tiles.map((tile, i) => (
            <b key={i}>{tile} </b>
          ))}
        </span>
        <span class="taken">
          <b>{formatTime(game.milliseconds)}</b> <span class={`pace ${pace}`}>{FILTERS[pace]}</span>
        </span>
        <span class="method">{formatExpression(methodOf(game))}</span>
        <span class="when">{formatDate(game.finishedAt)}</span>
        {marks.length > 0 && <span class="marks">{marks.join(' · ')}</span>}
      </label>
      <Button aria-label={`Try again: ${tiles.join(' ')}`} tabIndex={tabIndex} onClick={onRetry}>
        Try again
      </Button>
    </>
  );
}
