import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type CurrentMatch, type PlayedRound, rounds, versusSettings } from '../../collections/versus.ts';
import { usePagePalette } from '../../puzzle/palettes.ts';
import { textOfPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { type Settings, useSettings } from '../../puzzle/settings.ts';
import { SettingsButton } from '../../puzzle/settings-dialog.tsx';
import { SoundButton } from '../../puzzle/sound.tsx';
import { useRecords } from '../../storage/use-records.ts';
import type { Page } from '../../ui/address.ts';
import { fullLinkTo, writeAddress } from '../../ui/address.ts';
import { Alert, Button, Choices } from '../../ui/controls.tsx';
import { CopyLink } from '../../ui/copy.tsx';
import { formatDate } from '../../ui/dates.ts';
import { choiceIn } from '../../ui/link-reader.ts';
import { History } from './history.tsx';
import { puzzleIn } from './match.ts';
import { Result } from './result.tsx';
import { Round } from './round.tsx';
import { migrateEndedMatches } from './saving.ts';
import { puzzleOn } from './table.ts';
import { useMatch } from './use-match.ts';
import './versus.css';

const VIEWS = { play: 'Play', history: 'History' };

interface View {
  show: keyof typeof VIEWS;
  /** The id of a round of the history that has been reopened. */
  round?: string;
  /** Of the history, counted from 1. */
  page?: number;
}

const VersusPage: Page = ({ query }) => {
  const [settings] = useSettings();
  // The store works in order, so this is done before the reads below.
  useLayoutEffect(() => void migrateEndedMatches(), []);
  const [played, stored] = [useRecords(rounds), useRecords(versusSettings)];
  return settings && played && stored ? <Versus {...{ query, settings, played }} current={stored[0]} /> : null;
};

interface Props {
  query: URLSearchParams;
  settings: Settings;
  played: PlayedRound[];
  current?: CurrentMatch;
}

function Versus({ query, settings, played, current }: Props) {
  const palette = usePagePalette(settings.palette);
  const match = useMatch(query, settings, played, current);
  const [view, setView] = useState<View>({
    show: choiceIn(query, 'show', VIEWS) ?? 'play',
    round: query.get('round') ?? undefined,
    page: /^[1-9]\d*$/.test(query.get('page') ?? '') ? Number(query.get('page')) : undefined,
  });
  const inHistory = view.show === 'history';
  const reopened = inHistory ? match.history.find(({ id }) => id === view.round) : undefined;
  const puzzle = inHistory ? reopened : puzzleOn(match.table);
  const page = useRef<HTMLDivElement>(null);
  const lastOpened = useRef<string | undefined>(undefined);

  useLayoutEffect(
    () => writeAddress('/versus', inHistory ? { ...view } : { ...(puzzle && textOfPuzzle(puzzle)) }),
    [view, puzzle],
  );

  function go(show: View['show'], round?: string) {
    // Back to Play is to the table as it stands by then, so the address left behind names no puzzle.
    if (!inHistory) writeAddress('/versus', {});
    const next = { show, round, page: view.page };
    writeAddress('/versus', show === 'history' ? next : {}, 'push');
    setView(next);
  }

  // The focus goes into a reopened round, and comes back to its row, or on to playing it again.
  useLayoutEffect(() => {
    const row = `[data-round="${CSS.escape(lastOpened.current ?? '')}"]`;
    const next = reopened ? '.reopened button' : lastOpened.current && `${row}, .answer :is(textarea, .tile-pad)`;
    if (next) page.current?.querySelector<HTMLElement>(next)?.focus();
    lastOpened.current = reopened?.id;
  }, [reopened?.id]);

  return (
    <div class="versus" ref={page}>
      <div class="bar">
        <h1>Countdown against Rachel</h1>
        <Choices label="View" names={VIEWS} value={view.show} onChoose={(show) => go(show)} />
        <div class="tools">
          {puzzle && <CopyLink link={() => fullLinkTo('/versus', { ...textOfPuzzle(puzzle) })} />}
          <SoundButton />
          <SettingsButton only={['difficulty', 'solvable', 'sound', 'palette']} />
        </div>
      </div>
      {!inHistory && <Round match={match} palette={palette} />}
      {inHistory && view.round && !reopened && <Alert message="That round is not in this browser's history." />}
      {reopened && (
        <div class="reopened">
          <div class="row">
            <Button onClick={() => go('history')}>Back to the history</Button>
            <Button
              disabled={Boolean(match.table.hand)}
              onClick={() => {
                match.play(puzzleIn(reopened));
                go('play');
              }}
            >
              Play it again
            </Button>
            <p class="hint">
              Played {formatDate(reopened.playedAt)}.{' '}
              {match.table.hand && 'To play it again, finish the round in hand first.'}
            </p>
          </div>
          <Result round={reopened} palette={palette} />
        </div>
      )}
      {inHistory && !reopened && (
        <History
          history={match.history}
          page={(view.page ?? 1) - 1}
          onPage={(index) => setView({ ...view, page: index + 1 })}
          onOpen={({ id }) => go('history', id)}
        />
      )}
    </div>
  );
}

export default VersusPage;
