import { useMemo } from 'preact/hooks';
import type { Palette } from '../../../drawing/palette.ts';
import { toSVG } from '../../../render/svg/to-svg.ts';
import { counted } from '../../../text/plural.ts';
import { drawRachel, type Mood } from '../../puzzle/rachel-face.ts';
import { svgAddress } from '../../ui/svg-address.ts';
import type { Totals } from './match.ts';

/** The running total of the match. */
export function Scoreboard({ totals }: { totals: Totals }) {
  return (
    <section class="scoreboard" aria-label="Match score">
      <p>
        You <b>{totals.player}</b>
      </p>
      <p class="hint">{totals.rounds === 0 ? 'No rounds yet' : `After ${counted(totals.rounds, 'round')}`}</p>
      <p>
        Rachel <b>{totals.rachel}</b>
      </p>
    </section>
  );
}

/** Rachel's face, and what she says. */
export function Rachel({ mood, palette, says }: { mood: Mood; palette: Palette; says: string }) {
  const svg = useMemo(() => toSVG(drawRachel(mood), { palette }), [mood, palette]);
  return (
    <div class="speaker">
      <img src={svgAddress(svg)} alt="" />
      <p>
        <b>Rachel, the computer</b> {says}
      </p>
    </div>
  );
}
