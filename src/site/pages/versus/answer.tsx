import { useMemo, useState } from 'preact/hooks';
import type { TileInHand } from '../../../numbers/play.ts';
import { checkWorking } from '../../../numbers/working/check-working.ts';
import { TilePad } from '../../puzzle/tile-pad.tsx';
import { WorkingField } from '../../puzzle/working-field.tsx';
import { Button, Choices } from '../../ui/controls.tsx';
import { type Hand, workingOf } from './table.ts';
import type { Match } from './use-match.ts';
import { nearness } from './wording.ts';

const ENTRIES = { type: 'Type it', tap: 'Tap it in' };
const HOW_TO_TYPE = 'Use + − × ÷ and brackets, or a step on each line. * and / work too. Ctrl+Enter declares.';

/** The player's turn: a working, typed or tapped in, and then Declare or Pass. */
export function Answer({ hand, match }: { hand: Hand; match: Match }) {
  const { puzzle } = hand.play;
  const [lone, setLone] = useState<TileInHand>();
  const working = workingOf(hand, lone);
  const verdict = useMemo(() => (working.trim() ? checkWorking(puzzle, working) : undefined), [puzzle, working]);
  const [refused, setRefused] = useState<Hand>();

  function declare() {
    if (verdict?.valid) match.declare(hand, working);
    else setRefused(hand);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    declare();
  }
  function remark(): string {
    if (verdict?.valid) return `That makes ${verdict.value}: ${nearness(verdict.value, puzzle.target)}.`;
    if (refused === hand) return verdict ? 'Correct the underlined part, or pass.' : 'Enter a working first, or pass.';
    return hand.entry === 'type' && !verdict ? HOW_TO_TYPE : '';
  }

  return (
    <form class="answer" aria-label="Your answer" onSubmit={(event) => event.preventDefault()} onKeyDown={onKeyDown}>
      <Choices
        label="How to answer"
        names={ENTRIES}
        value={hand.entry}
        onChoose={(entry) => match.edit({ ...hand, entry })}
      />
      {hand.entry === 'type' ? (
        <WorkingField
          label="Your working"
          text={hand.typed}
          verdict={verdict}
          onText={(typed) => match.edit({ ...hand, typed })}
        />
      ) : (
        <TilePad
          layout="panel"
          play={hand.play}
          equals={false}
          onLoneTile={setLone}
          onChange={(play) => match.edit({ ...hand, play })}
        />
      )}
      <p class={remark() === HOW_TO_TYPE ? 'hint' : 'remark'} role="status">
        {remark()}
      </p>
      <div class="row">
        <Button class="primary" onClick={declare}>
          {verdict?.valid ? `Declare ${verdict.value}` : 'Declare'}
        </Button>
        <Button onClick={() => match.declare(hand, '')}>Pass</Button>
      </div>
    </form>
  );
}
