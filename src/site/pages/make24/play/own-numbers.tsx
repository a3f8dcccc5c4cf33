import { useMemo, useState } from 'preact/hooks';
import { drawDeal } from '../../../../diagrams/deal.ts';
import { tried } from '../../../faults.ts';
import { Field } from '../../../ui/field.tsx';
import { FROM_START, Stage } from '../../../ui/player/stage.tsx';
import { ownTiles, puzzleOf } from './own-tiles.ts';

export const readOwn = (text: string) => tried(() => ownTiles(text));

/** A form for four numbers of the player's own. They are dealt as soon as they can make 24. */
export function OwnNumbers({ given, onPlay }: { given: string; onPlay(tiles: number[]): void }) {
  const [text, setText] = useState(given);
  const [isTried, setTried] = useState(given !== '');
  const { value: tiles, fault } = useMemo(() => readOwn(text), [text]);
  const deal = useMemo(() => tiles && drawDeal(puzzleOf(tiles)), [String(tiles)]);
  return (
    <form
      class="m24-own stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (tiles) onPlay(tiles);
        else setTried(true);
      }}
    >
      <Field label="Four numbers" error={isTried ? fault : undefined}>
        {(control) => (
          <>
            <input
              {...control}
              value={text}
              placeholder="3 3 8 8"
              autocomplete="off"
              enterkeyhint="go"
              onInput={(event) => {
                setText(event.currentTarget.value);
                setTried(false);
              }}
            />
            <button type="submit" class="primary">
              Play
            </button>
          </>
        )}
      </Field>
      <div class="m24-preview">
        {deal ? (
          <Stage drawing={deal} cue={FROM_START} />
        ) : (
          <p class="hint">Put spaces between them, or type four digits from a car's plate, such as 4719.</p>
        )}
      </div>
    </form>
  );
}
