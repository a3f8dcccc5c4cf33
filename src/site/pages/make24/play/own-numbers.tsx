import { useMemo, useState } from 'preact/hooks';
import { tried } from '../../../faults.ts';
import { DealPicture } from '../../../puzzle/pictures.tsx';
import { TextField } from '../../../ui/field.tsx';
import { FROM_START } from '../../../ui/player/stage.tsx';
import { ownTiles, puzzleOf } from './own-tiles.ts';

export const readOwn = (text: string) => tried(() => ownTiles(text));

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
