import type { Palette } from '../../../drawing/palette.ts';
import { type PlayedRound, SIDES, type Side } from '../../collections/versus.ts';
import { SolutionPicture } from '../../puzzle/pictures.tsx';
import { Rack } from '../../puzzle/rack.tsx';
import { FROM_START } from '../../ui/player/stage.tsx';
import { puzzleIn, winnerOf } from './match.ts';
import { HEADLINES, nearness, SIDE_NAMES } from './wording.ts';

interface Props {
  round: PlayedRound;
  palette: Palette;
}

/** Who won, and both workings as trees. */
export function Result({ round, palette, title = HEADLINES[winnerOf(round)] }: Props & { title?: string }) {
  return (
    <section class="result">
      <div class="headline">
        <h2>{title}</h2>
        <Rack puzzle={round} />
      </div>
      {SIDES.map((side) => (
        <Declaration key={side} round={round} side={side} palette={palette} />
      ))}
    </section>
  );
}

function Declaration({ round, side, palette }: Props & { side: Side }) {
  const { working, value, points } = round[side];
  return (
    <figure class="frame declaration">
      <figcaption>
        <span>
          <b>{SIDE_NAMES[side]}</b> {value === null ? 'passed' : `made ${value}, ${nearness(value, round.target)}`}
        </span>{' '}
        <b class={points > 0 ? 'points scored' : 'points'}>{points} points</b>
      </figcaption>
      {value === null ? (
        <p class="passed">Pass</p>
      ) : (
        <SolutionPicture puzzle={puzzleIn(round)} working={working} cue={FROM_START} palette={palette} />
      )}
      {value !== null && <p class="written">{working}</p>}
    </figure>
  );
}
