import { counted } from '../../../text/plural.ts';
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
