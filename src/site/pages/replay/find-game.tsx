import { useEffect, useRef, useState } from 'preact/hooks';
import { describeFilter, type GameFilter, matchesFilter } from '../../../board/game-filter.ts';
import { type Generator, randomGame } from '../../../board/random-game.ts';
import { MOST_MOVES, resolveGame } from '../../../board/rules.ts';
import { freshSeed } from '../../../random.ts';
import { numberIn } from '../../../text/typed.ts';
import { Alert } from '../../ui/alert.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field, TextField } from '../../ui/field.tsx';
import { Button } from '../../ui/icon.tsx';

interface Props {
  names: string[];
  generator?: Generator;
  onSeed(seed: number): void;
}

const FEWEST_TO_WIN = 4;

/** The rarest game, a given token's win in four moves, comes from one seed in 47,000. */
const [MOST_SEEDS, BATCH] = [1_000_000, 1000];

/** Looks for a seed whose game has a winner and a length. The choice stays, for finding another. */
export function FindGame({ names, generator, onSeed }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [form, setForm] = useState({ winner: '', min: '1', max: String(MOST_MOVES) });
  const [fault, setFault] = useState<string>();
  const [isSearching, setSearching] = useState(false);
  const nextSeed = useRef(freshSeed());
  const search = useRef<AbortController>(undefined);
  useEffect(() => () => search.current?.abort(), []);

  function stop() {
    search.current?.abort();
    setSearching(false);
    setFault(undefined);
  }
  function change(changes: Partial<typeof form>) {
    stop();
    setForm({ ...form, ...changes });
  }
  function close() {
    stop();
    setOpen(false);
  }
  async function find(event: Event) {
    event.preventDefault();
    stop();
    const winner = (Number(form.winner) || form.winner || undefined) as GameFilter['winner'];
    const filter = { winner, length: { min: numberIn(form.min), max: numberIn(form.max) } };
    if (faultIn(filter)) return setFault(faultIn(filter));
    search.current = new AbortController();
    const { signal } = search.current;
    setSearching(true);
    const seed = await firstFitting(nextSeed.current, filter, generator, signal);
    if (signal.aborted) return;
    setSearching(false);
    if (seed === undefined) return setFault(`No game ${describeFilter(filter, names)} was found in a million seeds.`);
    nextSeed.current = seed + 1;
    close();
    onSeed(seed);
  }

  return (
    <>
      <Button class="find" onClick={() => setOpen(true)}>
        Find a game
      </Button>
      <Dialog class="finder" title="Find a game" open={isOpen} onClose={close}>
        <form onSubmit={find}>
          <Field label="Winner">
            {(control) => (
              <select
                {...control}
                value={form.winner}
                onChange={(event) => change({ winner: event.currentTarget.value })}
              >
                <option value="">Any, or a tie</option>
                {names.map((name, i) => (
                  <option key={i} value={i + 1}>{`${name} (${i + 1})`}</option>
                ))}
                <option value="tie">A tie</option>
              </select>
            )}
          </Field>
          <div class="pair">
            <TextField label="Fewest moves" inputMode="numeric" value={form.min} onText={(min) => change({ min })} />
            <TextField label="Most moves" inputMode="numeric" value={form.max} onText={(max) => change({ max })} />
          </div>
          <p class="hint">A full board has {MOST_MOVES} moves. Each search finds another seed.</p>
          <Alert message={fault} />
          <button type="submit" class="primary">
            {isSearching ? 'Searching…' : 'Find'}
          </button>
        </form>
      </Dialog>
    </>
  );
}

function faultIn({
  winner,
  length: { min, max },
}: GameFilter & Required<Pick<GameFilter, 'length'>>): string | undefined {
  if (![min, max].every((moves) => Number.isInteger(moves) && moves >= 0 && moves <= MOST_MOVES)) {
    return `Give the moves as whole numbers from 0 to ${MOST_MOVES}.`;
  }
  if (min > max) return 'The fewest moves cannot be more than the most.';
  return typeof winner === 'number' && max < FEWEST_TO_WIN ? 'It takes at least four moves to win.' : undefined;
}

async function firstFitting(
  first: number,
  filter: GameFilter,
  generator: Generator | undefined,
  signal: AbortSignal,
): Promise<number | undefined> {
  for (let seed = first; seed < first + MOST_SEEDS && !signal.aborted; seed++) {
    if (matchesFilter(resolveGame(randomGame(seed, { generator })), filter)) return seed;
    if (seed % BATCH === 0) await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}
