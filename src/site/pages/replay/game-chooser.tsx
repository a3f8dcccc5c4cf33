import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fixedGames } from '../../../board/fixed-games.ts';
import { formatMoves } from '../../../board/move-list.ts';
import { freshSeed } from '../../../random.ts';
import { Field, TextField } from '../../ui/field.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Faults } from './link.ts';
import { listedGame, type Playlist, type Replay, seededGame } from './replay.ts';

const FIXED = Object.entries(fixedGames).map(([key, moves]) => ({
  name: key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase()),
  text: formatMoves(moves),
  moves,
}));

interface Props {
  replay: Replay;
  faults: Faults;
  onFault(faults: Faults): void;
  onGame(game: Playlist): void;
  /** The theme's field. */
  children: ComponentChildren;
}

/** A seed, a fixed game and a theme. */
export function GameChooser({ replay: { game }, faults, onFault, onGame, children }: Props) {
  const [seed, setSeed] = useState(game.seed ?? '');
  useLayoutEffect(() => setSeed(game.seed ?? ''), [game]);
  const listed = game.seed === undefined && formatMoves(game.moves);

  function submit(event: Event) {
    event.preventDefault();
    if (seed.trim()) onGame(seededGame(seed.trim()));
    else onFault({ seed: 'Type any number or words as a seed, or roll one.' });
  }
  function pick(name: string) {
    const fixed = FIXED.find((other) => other.name === name);
    if (fixed) onGame(listedGame(fixed.moves));
  }

  return (
    <>
      <form onSubmit={submit}>
        <TextField label="Seed" error={faults.seed} value={seed} placeholder="Any text" onText={setSeed}>
          <button type="submit">Go</button>
          <button type="button" class="primary" onClick={() => onGame(seededGame(String(freshSeed())))}>
            <Icon name="dice" />
            New game
          </button>
        </TextField>
      </form>
      <div class="pair">
        <Field label="Fixed game">
          {(control) => (
            <select
              {...control}
              value={FIXED.find(({ text }) => text === listed)?.name ?? ''}
              onChange={(event) => pick(event.currentTarget.value)}
            >
              <option value="" disabled>
                Choose…
              </option>
              {FIXED.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
        </Field>
        {children}
      </div>
    </>
  );
}
