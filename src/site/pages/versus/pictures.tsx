import { useMemo } from 'preact/hooks';
import { drawDeal } from '../../../diagrams/deal.ts';
import { drawSolution } from '../../../diagrams/solution.ts';
import type { Palette } from '../../../drawing/palette.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { Rack } from '../../puzzle/rack.tsx';
import { FROM_START, Stage } from '../../ui/player/stage.tsx';
import { puzzleIn, winnerOf } from './match.ts';
import { type PlayedRound, SIDES, type Side } from './rounds-collection.ts';
import { HEADLINES, nearness, SIDE_NAMES } from './wording.ts';

/** The tiles being dealt. */
export function Deal({ puzzle, palette }: { puzzle: Puzzle; palette: Palette }) {
  const drawing = useMemo(() => drawDeal(puzzle), [puzzle]);
  return (
    <div class="frame deal">
      <Stage drawing={drawing} cue={FROM_START} palette={palette} />
    </div>
  );
}

interface Props {
  round: PlayedRound;
  palette: Palette;
}

/** Who won, and both workings as trees. */
export function Result({ round, palette, title = HEADLINES[winnerOf(round)] }: Props & { title?: string }) {
  const puzzle = useMemo(() => puzzleIn(round), [round]);
  return (
    <section class="result">
      <div class="headline">
        <h2>{title}</h2>
        <Rack puzzle={puzzle} />
      </div>
      {SIDES.map((side) => (
        <Declaration key={side} round={round} side={side} palette={palette} />
      ))}
    </section>
  );
}

function Declaration({ round, side, palette }: Props & { side: Side }) {
  const { working, value, points } = round[side];
  const drawing = useMemo(() => (value === null ? undefined : drawSolution(puzzleIn(round), { working })), [round]);
  return (
    <figure class="frame declaration">
      <figcaption>
        <span>
          <b>{SIDE_NAMES[side]}</b> {value === null ? 'passed' : `made ${value}, ${nearness(value, round.target)}`}
        </span>{' '}
        <b class={points > 0 ? 'points scored' : 'points'}>{points} points</b>
      </figcaption>
      {drawing ? <Stage drawing={drawing} cue={FROM_START} palette={palette} /> : <p class="passed">Pass</p>}
      {drawing && <p class="written">{working}</p>}
    </figure>
  );
}
