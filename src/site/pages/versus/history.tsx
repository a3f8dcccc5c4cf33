import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../text/plural.ts';
import { type PlayedRound, rounds, SIDES, versusSettings } from '../../collections/versus.ts';
import { store } from '../../storage/store.ts';
import { announce } from '../../ui/announcements.tsx';
import { Button, Select } from '../../ui/controls.tsx';
import { formatDate } from '../../ui/dates.ts';
import { download } from '../../ui/files.tsx';
import { StoreFiles } from '../../ui/store-files.tsx';
import { matchNumbers, totalsOf } from './match.ts';
import { roundsToCSV } from './spreadsheet.ts';
import { SIDE_NAMES } from './wording.ts';
import './history.css';

const PAGE_SIZE = 20;

/** Back and Forward open the page afresh, and must leave deletions open to Undo. */
let lastDeleted: PlayedRound[][] = [];

interface Props {
  /** Newest first. */
  history: PlayedRound[];
  /** Counted from 0. */
  page: number;
  onPage(page: number): void;
  onOpen(round: PlayedRound): void;
}

/** Every round, a page at a time. */
export function History({ history, page: wanted, onPage, onOpen }: Props) {
  const [deleted, setDeleted] = useState(lastDeleted);
  const undoButton = useRef<HTMLButtonElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const numbers = useMemo(() => matchNumbers(history), [history]);
  useLayoutEffect(() => {
    lastDeleted = deleted;
  }, [deleted]);
  const pages = Math.max(1, Math.ceil(history.length / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  const shown = history.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);

  async function remove(gone: PlayedRound[]) {
    setDeleted((old) => [...old, gone]);
    await store.remove(
      rounds,
      gone.map(({ id }) => id),
    );
    undoButton.current?.focus({ preventScroll: true });
    announce(`Deleted ${counted(gone.length, 'round')}.`);
  }
  async function undo(gone: PlayedRound[]) {
    setDeleted((old) => old.slice(0, -1));
    await store.put(rounds, gone);
    if (deleted.length === 1) heading.current?.focus({ preventScroll: true });
    announce(`Restored ${counted(gone.length, 'round')}.`);
  }
  function turnTo(next: number) {
    onPage(next);
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  const last = deleted.at(-1);
  const saveCSV = () => download('turtleboard-rounds.csv', 'text/csv', roundsToCSV(history));

  return (
    <section class="history card">
      <div class="headline">
        <h2 tabIndex={-1} ref={heading}>
          History: {counted(history.length, 'round')}
        </h2>
        <div class="keeping">
          <StoreFiles
            name="turtleboard-rounds"
            subset={async () => [
              [rounds, history],
              [versusSettings, await store.all(versusSettings)],
            ]}
          />
          <Button onClick={saveCSV} disabled={history.length === 0}>
            Save as CSV
          </Button>
          <Button onClick={() => remove(history)} disabled={history.length === 0}>
            Delete all
          </Button>
        </div>
      </div>
      {history.length === 0 && <p class="hint">Each round that you finish is kept here, in this browser.</p>}
      {runsOf(shown).map((run) => {
        const { match, id } = run[0];
        const { player, rachel } = totalsOf(history, match);
        return (
          <div key={id}>
            <h3>
              Match {numbers.get(match)}: you {player}, Rachel {rachel}
            </h3>
            <ul>
              {run.map((round) => (
                <Row key={round.id} round={round} onOpen={() => onOpen(round)} onDelete={() => remove([round])} />
              ))}
            </ul>
          </div>
        );
      })}
      <div class="foot">
        {pages > 1 && <Pager page={page} pages={pages} onPage={turnTo} />}
        {last && (
          <Button icon="undo" class="play" ref={undoButton} onClick={() => undo(last)}>
            Undo deleting {counted(last.length, 'round')}
          </Button>
        )}
      </div>
    </section>
  );
}

function Row({ round, onOpen, onDelete }: { round: PlayedRound; onOpen(): void; onDelete(): void }) {
  const name = `the round for ${round.target}, ${formatDate(round.playedAt)}`;
  return (
    <li>
      <span class="hint">{formatDate(round.playedAt)}</span>
      <span>
        <b>{round.target}</b> from {round.tiles.join(', ')}
      </span>
      {SIDES.map((side) => (
        <span key={side}>
          {SIDE_NAMES[side]} {round[side].value ?? 'passed'} <b>+{round[side].points}</b>
        </span>
      ))}
      <span class="row">
        <Button aria-label={`Open ${name}`} data-round={round.id} onClick={onOpen}>
          Open
        </Button>
        <Button aria-label={`Delete ${name}`} onClick={onDelete}>
          Delete
        </Button>
      </span>
    </li>
  );
}

function Pager({ page, pages, onPage }: { page: number; pages: number; onPage(page: number): void }) {
  const names = Object.fromEntries(Array.from({ length: pages }, (_, i) => [i, `Page ${i + 1} of ${pages}`]));
  return (
    <nav class="row" aria-label="Pages of the history">
      <Button disabled={page === 0} onClick={() => onPage(page - 1)}>
        Newer
      </Button>
      <Select aria-label="Page" names={names} value={String(page)} onChoose={(next) => onPage(Number(next))} />
      <Button disabled={page === pages - 1} onClick={() => onPage(page + 1)}>
        Older
      </Button>
    </nav>
  );
}

/** Neighbors from one match go under one heading. */
function runsOf(shown: PlayedRound[]): PlayedRound[][] {
  const runs: PlayedRound[][] = [];
  for (const round of shown) {
    const run = runs.at(-1);
    if (run?.[0].match === round.match) run.push(round);
    else runs.push([round]);
  }
  return runs;
}
