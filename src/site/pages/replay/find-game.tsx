import { useEffect, useRef, useState } from 'preact/hooks';
import { describeFilter, findGames, type GameFilter } from '../../../board/game-filter.ts';
import type { Generator } from '../../../board/random-game.ts';
import { MOST_MOVES } from '../../../board/rules.ts';
import { freshSeed } from '../../../random.ts';
import { numberIn } from '../../../text/typed.ts';
import { Alert, Button, SelectField, TextField } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';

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
  const [form, setForm] = useState({ winner: 'any', min: '1', max: String(MOST_MOVES) });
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
    const winner =
      form.winner === 'tie' ? 'tie' : ([1, 2, 3, 4] as const).find((token) => form.winner === `token ${token}`);
    const filter = { winner, length: { min: numberIn(form.min), max: numberIn(form.max) } } as const;
    if (faultIn(filter)) return setFault(faultIn(filter));
    search.current = new AbortController();
    const { signal } = search.current;
    setSearching(true);
    for (let tried = 0; tried < MOST_SEEDS; tried += BATCH) {
      const [game] = findGames(nextSeed.current + tried, BATCH, filter, generator);
      if (game) {
        nextSeed.current = game.seed + 1;
        close();
        return onSeed(game.seed);
      }
      await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) return;
    }
    setSearching(false);
    setFault(`No game ${describeFilter(filter, names)} was found in a million seeds.`);
  }

  const tokens = names.map((name, i) => [`token ${i + 1}`, `${name} (${i + 1})`]);
  const winners: Record<string, string> = { any: 'Any, or a tie', ...Object.fromEntries(tokens), tie: 'A tie' };
  return (
    <>
      <Button class="find" onClick={() => setOpen(true)}>
        Find a game
      </Button>
      <Dialog class="finder" title="Find a game" open={isOpen} onClose={close}>
        <form onSubmit={find}>
          <SelectField label="Winner" names={winners} value={form.winner} onChoose={(winner) => change({ winner })} />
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
