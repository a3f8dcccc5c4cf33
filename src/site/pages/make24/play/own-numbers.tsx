import { useMemo, useState } from 'preact/hooks';
import { TurtleboardError, tryOrFault } from '../../../../error.ts';
import { checkTiles, type Puzzle, RULES } from '../../../../numbers/puzzle.ts';
import { solve } from '../../../../numbers/solve.ts';
import { tilesIn } from '../../../../spec/values.ts';
import { DealPicture } from '../../../puzzle/pictures.tsx';
import { TextField } from '../../../ui/controls.tsx';
import { FROM_START } from '../../../ui/player/stage.tsx';

export const puzzleOf = (tiles: readonly number[]): Puzzle => ({ tiles, target: 24, rules: 'make24' });

/** Four numbers that make 24. Four digits in a row, as on a car's plate, are a number each. */
export function ownTiles(text: string): number[] {
  const written = text.normalize('NFKC').trim();
  if (!written) throw refusal('Enter four numbers, such as 3 3 8 8.');
  const tiles = /^\d{4}$/.test(written) ? [...written].map(Number) : tilesIn(written);
  if (tiles.length !== 4) throw refusal(`Make 24 takes four numbers, but got ${tiles.length}.`);
  checkTiles(tiles, RULES.make24);
  if (solve(puzzleOf(tiles))) return tiles;
  throw refusal(`${tiles.slice(0, 3).join(', ')} and ${tiles[3]} cannot make 24, even with fractions. Try others.`);
}

const refusal = (message: string) => new TurtleboardError('bad-puzzle', message);

export const readOwn = (text: string) => tryOrFault(() => ownTiles(text));

/** A form for four numbers of the player's own. They are dealt as soon as they can make 24. */
export function OwnNumbers({ given, onPlay }: { given: string; onPlay(tiles: number[]): void }) {
  const [text, setText] = useState(given);
  const [isTried, setTried] = useState(given !== '');
  const { value: tiles, fault } = useMemo(() => readOwn(text), [text]);
  function type(typed: string) {
    setText(typed);
    setTried(false);
  }
  return (
    <form
      class="m24-own stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (tiles) onPlay(tiles);
        else setTried(true);
      }}
    >
      <TextField
        label="Four numbers"
        error={isTried ? fault : undefined}
        value={text}
        placeholder="3 3 8 8"
        enterkeyhint="go"
        onText={type}
      >
        <button type="submit" class="primary">
          Play
        </button>
      </TextField>
      <div class="m24-preview">
        {tiles ? (
          <DealPicture puzzle={puzzleOf(tiles)} cue={FROM_START} />
        ) : (
          <p class="hint">Put spaces between them, or type four digits from a car's plate, such as 4719.</p>
        )}
      </div>
    </form>
  );
}
