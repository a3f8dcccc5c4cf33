import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Drawing, stepAt } from '../../../drawing/scene.ts';
import type { Player } from '../../../player/player.ts';
import { type Query, writeAddress } from '../address.ts';
import { announce } from '../announcements.tsx';
import type { Cue } from './stage.tsx';
import { stepsBegun, usePlayerValue } from './stage.tsx';

/** Where a player stands. */
export interface Place {
  /** The step that it is paused or finished at, unless it is playing or has no steps. */
  heldStep?: number;
  /** How many steps are over or under way. */
  begun: number;
}

interface Options {
  path: string;
  /** The page's query. Undefined leaves the address as it is. */
  queryAt(place: Place): Query | undefined;
  /** What is announced at the last step. Any other step is announced by its name. */
  ending(description: string, stepName: string): string;
}

/** A page's player and the step that it is at, which is kept in the address and announced when the player stops. */
export function useLinkedPlayer(drawing: Drawing | undefined, { path, queryAt, ending }: Options) {
  const [player, setPlayer] = useState<Player>();
  const step = usePlayerValue(player, ({ time }) => (drawing ? stepAt(drawing, time) : 0)) ?? 0;
  const isPlaying = usePlayerValue(player, ({ playing }) => playing) ?? true;
  const begun = usePlayerValue(player, ({ time }) => (drawing ? stepsBegun(drawing, time) : 0)) ?? 0;
  const last = drawing?.markers.length ?? 0;
  const isAtEnd = step === last;
  const place: Place = { heldStep: isPlaying || last === 0 ? undefined : step, begun };
  /** Takes up another drawing of the same thing where this one stands. */
  const here: Cue = { step: isAtEnd ? Infinity : step, plays: isPlaying };

  const how = useRef<'push' | 'replace'>('replace');
  /** After the next address, Back leads to this one. */
  function pushNext() {
    how.current = 'push';
  }
  const query = queryAt(place);
  useLayoutEffect(() => {
    // The player takes up a new drawing one render later, so the first render's step is not worth writing.
    let isLatest = true;
    queueMicrotask(() => {
      if (!isLatest || !query) return;
      writeAddress(path, query, how.current);
      how.current = 'replace';
    });
    return () => {
      isLatest = false;
    };
  }, [drawing, JSON.stringify(query)]);

  useEffect(() => {
    if (!drawing || isPlaying) return;
    const stepName = drawing.markers[step - 1]?.name ?? 'The start';
    announce(isAtEnd ? ending(drawing.description, stepName) : stepName);
  }, [drawing, step, isPlaying]);

  return { player, setPlayer, step, place, here, pushNext };
}
