import { LARGE_NAMES } from '../../puzzle/choice-names.ts';
import { Choices } from '../../ui/choices.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Large } from './table.ts';
import type { Match } from './use-match.ts';

/** How many large numbers, and the button that deals them. */
export function Dealer({ match }: { match: Match }) {
  return (
    <div class="dealer">
      <p aria-hidden="true">Large numbers: 25, 50, 75, 100</p>
      <Choices<Large>
        label="Large numbers"
        names={LARGE_NAMES}
        value={match.table.large}
        onChoose={match.chooseLarge}
      />
      <div class="row">
        <button type="button" class="primary" onClick={match.deal} data-next>
          <Icon name="dice" />
          {match.totals.rounds === 0 ? 'Deal' : 'Deal the next round'}
        </button>
      </div>
      {match.totals.rounds > 0 && (
        <button type="button" onClick={match.startMatch}>
          New match
        </button>
      )}
      <p class="hint">
        On target scores 10, within 5 scores 7, and within 10 scores 5. Only the nearer player scores, or both in a
        draw.
      </p>
    </div>
  );
}
