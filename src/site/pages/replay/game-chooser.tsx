import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fixedGames } from '../../../board/fixed-games.ts';
import { formatMoves } from '../../../board/move-list.ts';
import { tryOrFault } from '../../../error.ts';
import { freshSeed } from '../../../random.ts';
import { seedIn } from '../../../text/typed.ts';
import { Button, Check, Field, TextField } from '../../ui/controls.tsx';
import { FindGame } from './find-game.tsx';
import type { Faults } from './link.ts';
import { listedGame, type Replay, type ShownGame, seededGame } from './replay.ts';

const FIXED = Object.entries(fixedGames).map(([key, moves]) => ({
  name: key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase()),
  text: formatMoves(moves),
  moves,
}));

interface Props {
  replay: Replay;
  /** The tokens' names. */
  names: string[];
  faults: Faults;
  onFault(faults: Faults): void;
  onGame(game: ShownGame): void;
  /** The theme's field. */
  children: ComponentChildren;
}

/** A seed, typed, rolled or searched for; a fixed game; and a theme. */
export function GameChooser({ replay: { game }, names, faults, onFault, onGame, children }: Props) {
  const [seed, setSeed] = useState(game.seed ?? '');
  const [generator, setGenerator] = useState(game.generator);
  useLayoutEffect(() => {
    setSeed(game.seed ?? '');
    if (game.seed !== undefined) setGenerator(game.generator);
  }, [game]);
  const listed = game.seed === undefined && formatMoves(game.moves);

  function play(typed: string | number, chosen = generator) {
    const { value, fault } = tryOrFault(() => seededGame(seedIn(String(typed)), chosen));
    if (value) onGame(value);
    else onFault({ seed: fault });
  }
  function submit(event: Event) {
    event.preventDefault();
    if (seedIn(seed)) play(seed);
    else onFault({ seed: 'Type any number or words as a seed, or roll one.' });
  }
  function choosePython(isPython: boolean) {
    const chosen = isPython ? 'python' : 'turtleboard';
    setGenerator(chosen);
    if (seedIn(seed)) play(seed, chosen);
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
          <Button icon="dice" class="primary" onClick={() => play(freshSeed())}>
            New game
          </Button>
        </TextField>
      </form>
      <div class="seed-options">
        <Check checked={generator === 'python'} onCheck={choosePython}>
          Python’s random.seed
        </Check>
        <FindGame names={names} generator={generator} onSeed={play} />
      </div>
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
