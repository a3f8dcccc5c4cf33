import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Palette } from '../../../drawing/palette.ts';
import { toSVG } from '../../../render/svg/to-svg.ts';
import { counted } from '../../../text/plural.ts';
import { Dealer } from '../../puzzle/dealer.tsx';
import { DealPicture } from '../../puzzle/pictures.tsx';
import { drawRachel, type Mood } from '../../puzzle/rachel-face.ts';
import { Alert, Button } from '../../ui/controls.tsx';
import { svgAddress } from '../../ui/files.tsx';
import { FROM_START } from '../../ui/player/stage.tsx';
import { Answer } from './answer.tsx';
import { settleRound, type Totals } from './match.ts';
import { Result } from './result.tsx';
import type { Match } from './use-match.ts';
import { remarkOn } from './wording.ts';

const EXAMPLE = settleRound(
  { id: 'example', match: 'example', playedAt: 0 },
  { tiles: [25, 50, 75, 100, 3, 6], target: 952 },
  { player: '(6 + 3) × 100 + 50', rachel: '((100 + 6) × 3 × 75 − 50) ÷ 25' },
);

const GREETING = 'I always find the nearest value there is. Can you match me?';
const WAITING = 'Take your time: there is no clock.';

/** The match as it stands: an example before the first deal, then a round in hand or its result. */
export function Round({ match, palette }: { match: Match; palette: Palette }) {
  const { hand, result } = match.table;
  const panel = useRef<HTMLDivElement>(null);
  const subject = hand?.play.puzzle ?? result;
  const shown = useRef(subject);

  // The button that was pressed is gone, so the focus goes to what comes next.
  useLayoutEffect(() => {
    if (shown.current === subject) return;
    shown.current = subject;
    // On a touch screen, a focused field would cover the deal with the keyboard.
    const next = matchMedia('(pointer: coarse)').matches ? '[data-next]' : '[data-next], textarea, .tile-pad';
    panel.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [subject]);

  return (
    <div class={hand || result ? 'round-view' : 'round-view undealt'}>
      {hand ? (
        <div class="frame deal">
          <DealPicture puzzle={hand.play.puzzle} cue={FROM_START} palette={palette} />
        </div>
      ) : (
        <Result round={result ?? EXAMPLE} title={result ? undefined : 'An example round'} palette={palette} />
      )}
      <div class="panel card" ref={panel} aria-busy={match.isBusy}>
        <Scoreboard totals={match.totals} />
        {hand?.entry !== 'tap' && (
          <Rachel
            mood={hand ? 'thinking' : result?.player.points ? 'delighted' : 'friendly'}
            says={hand ? WAITING : result ? remarkOn(result) : GREETING}
            palette={palette}
          />
        )}
        <Alert message={match.fault} />
        {hand ? <Answer hand={hand} match={match} /> : <NextRound match={match} />}
      </div>
    </div>
  );
}

function NextRound({ match }: { match: Match }) {
  return (
    <Dealer caption="Large numbers: 25, 50, 75, 100" large={match.table.large} onLarge={match.chooseLarge}>
      <div class="row">
        <Button icon="dice" class="primary" onClick={match.deal} data-next>
          {match.totals.rounds === 0 ? 'Deal' : 'Deal the next round'}
        </Button>
      </div>
      {match.totals.rounds > 0 && <Button onClick={match.startMatch}>New match</Button>}
      <p class="hint">
        On target scores 10, within 5 scores 7, and within 10 scores 5. Only the nearer player scores, or both in a
        draw.
      </p>
    </Dealer>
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

/** The running total of the match. */
function Scoreboard({ totals }: { totals: Totals }) {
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
