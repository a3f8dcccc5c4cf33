import { useState } from 'preact/hooks';
import type { History } from '../../../collections/make24.ts';
import { notify } from '../../../ui/announcements.tsx';
import { Button, TextField } from '../../../ui/controls.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { openHistory, startHistory } from '../records/histories.ts';
import { useGames, useHistories } from '../records/hooks.ts';
import { gamesInWords } from '../records/wording.ts';
import './history.css';

const MOST_NAME_LETTERS = 60;

/** Says which history new games go into, and lets the player start another or return to an old one. */
export function HistoryChooser() {
  const histories = useHistories();
  const [isOpen, setOpen] = useState(false);
  const [name, setName] = useState('');
  if (!histories) return null;
  const close = () => setOpen(false);
  async function start(event: Event) {
    event.preventDefault();
    close();
    setName('');
    await startHistory(name);
    notify('Started a new history. The old one is kept.');
  }
  return (
    <div class="history-chooser">
      <p>
        Carrying on with <b class="current-name">{histories.current.name}</b>
      </p>
      <Button onClick={() => setOpen(true)}>Change history</Button>
      <Dialog title="Histories" open={isOpen} onClose={close}>
        <form class="stack" onSubmit={start}>
          <ul class="histories">
            {histories.all.map((history) => (
              <HistoryRow
                key={history.id}
                history={history}
                isCurrent={history.id === histories.current.id}
                onChosen={close}
              />
            ))}
          </ul>
          <TextField
            label="Name of a new history (optional)"
            value={name}
            maxLength={MOST_NAME_LETTERS}
            onText={setName}
          />
          <button type="submit" class="primary">
            Start a new history
          </button>
          <p class="hint">The old one is kept, and you can return to it here.</p>
        </form>
      </Dialog>
    </div>
  );
}

function HistoryRow({ history, isCurrent, onChosen }: { history: History; isCurrent: boolean; onChosen(): void }) {
  const games = useGames(history.id);
  const action = isCurrent ? 'Carry on' : 'Open';
  function choose() {
    if (!isCurrent) openHistory(history.id);
    onChosen();
  }
  return (
    <li>
      <div>
        <b>{history.name}</b> {games && `(${gamesInWords(games.length)})`}
        <time>Started {formatDate(history.createdAt)}</time>
      </div>
      <Button aria-label={`${action}: ${history.name}`} onClick={choose}>
        {action}
      </Button>
    </li>
  );
}
