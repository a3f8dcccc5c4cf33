import { useState } from 'preact/hooks';
import { choices, type Game, type History, type Limits } from '../../../collections/make24.ts';
import { wholeNumberIn } from '../../../puzzle/settings-text.ts';
import { store } from '../../../storage/store.ts';
import { notify } from '../../../ui/announcements.tsx';
import { Button, TextField } from '../../../ui/controls.tsx';
import { formatMoment } from '../../../ui/dates.ts';
import { download } from '../../../ui/files.tsx';
import { StoreFiles } from '../../../ui/store-files.tsx';
import { historySubset, log } from '../records/histories.ts';
import { useLog } from '../records/hooks.ts';
import { historyCSV } from '../records/spreadsheet.ts';
import { gamesInWords } from '../records/wording.ts';

const LABELS: LimitsText = { quick: 'Quick: up to, in seconds', steady: 'Steady: up to, in seconds' };

/** The two times that part quick from steady and steady from slow. */
export function LimitsForm({ limits, onLimits }: { limits: Limits; onLimits(limits: Limits): void }) {
  const [text, setText] = useState<LimitsText>({ quick: String(limits.quick), steady: String(limits.steady) });
  const [isChecked, setChecked] = useState(false);
  const read = readLimits(text);
  function submit(event: Event) {
    event.preventDefault();
    if (read.limits) onLimits(read.limits);
    else setChecked(true);
  }
  return (
    <form class="stack" onSubmit={submit}>
      {(['quick', 'steady'] as const).map((key) => (
        <TextField
          key={key}
          label={LABELS[key]}
          error={isChecked ? read.faults[key] : undefined}
          value={text[key]}
          inputMode="numeric"
          onText={(value) => setText((old) => ({ ...old, [key]: value }))}
        />
      ))}
      <p class="hint">Any longer game is slow. The limits hold for both modes.</p>
      <button type="submit" class="primary">
        Set limits
      </button>
    </form>
  );
}

type LimitsText = Record<keyof Limits, string>;

const MOST_SECONDS = 3600;

/** The limits as typed, or else a message for each field that is wrong. */
export function readLimits(text: LimitsText): { limits?: Limits; faults: Partial<LimitsText> } {
  const [quick, steady] = [text.quick, text.steady].map((typed) => wholeNumberIn(typed, MOST_SECONDS));
  const faults: Partial<LimitsText> = {};
  const range = `Type a whole number of seconds from 1 to ${MOST_SECONDS.toLocaleString('en')}.`;
  if (!quick) faults.quick = range;
  if (!steady) faults.steady = range;
  if (!quick || !steady) return { faults };
  if (steady <= quick) return { faults: { steady: `Steady must be more than quick, which is ${quick}.` } };
  return { limits: { quick, steady }, faults };
}

const FILE_NAME = 'turtleboard-make24';

/** Save, load and CSV, each noted in the log. */
export function Files({ history, games }: { history: History; games: Game[] }) {
  function saveCSV() {
    download(`${FILE_NAME}.csv`, 'text/csv', historyCSV(games));
    notify(`Saved ${FILE_NAME}.csv.`);
    log(history.id, `History saved as CSV: ${gamesInWords(games.length)}`);
  }
  async function logLoading(news: string) {
    // Loading may have opened the file's own history.
    const open = await store.get(choices, 'history');
    log(open?.id === 'history' ? open.value : history.id, `History loaded from a file. ${news}`);
  }
  return (
    <div class="stack">
      <p>
        A file of <b>{history.name}</b> holds its games of both modes, its paused games and its log. Loading a file
        removes nothing.
      </p>
      <StoreFiles
        name={FILE_NAME}
        subset={() => historySubset(history.id)}
        onSaved={() => log(history.id, `History saved to a file: ${gamesInWords(games.length)}`)}
        onLoaded={logLoading}
      />
      <Button onClick={saveCSV} disabled={games.length === 0}>
        Save as CSV
      </Button>
    </div>
  );
}

const PAGE_SIZE = 50;

/** What has happened to a history, latest first. */
export function ActivityLog({ history }: { history: string }) {
  const latest = useLog(history);
  const [length, setLength] = useState(PAGE_SIZE);
  if (!latest) return null;
  if (latest.length === 0) return <p class="hint">Nothing has happened yet. Finish a game, and it is noted here.</p>;
  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <ol class="activity" aria-label="Latest first" tabIndex={0}>
        {latest.slice(0, length).map(({ id, at, text }) => (
          <li key={id}>
            <time dateTime={new Date(at).toISOString()}>{formatMoment(at)}</time> <span>{text}</span>
          </li>
        ))}
      </ol>
      {length < latest.length && <Button onClick={() => setLength(2 * length)}>Show older</Button>}
    </div>
  );
}
