import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Drawing, stepAt } from '../../../drawing/scene.ts';
import type { Player } from '../../../player/player.ts';
import { type Query, writeAddress } from '../../address.ts';
import { announce } from '../announcements.tsx';
import type { Cue } from './stage.tsx';
import { usePlayerValue } from './steps.ts';

/** In milliseconds. Typing and scrubbing change a page many times a second, and Safari throws if its address does. */
const ADDRESS_DELAY = 150;

interface Options {
  path: string;
  /** The page's query, given the step that it is held at. Undefined leaves the address as it is. */
  queryAt(heldStep: number | undefined): Query | undefined;
  /** Asked as each address is written. Unless it says otherwise, the address is replaced. */
  how?(query: Query): 'push' | 'replace';
  /** What is announced at the last step. Any other step is announced by its name. */
  ending(description: string, stepName: string): string;
}

/** A page's player and the step that it is at, which is kept in the address and announced when the player stops. */
export function useLinkedPlayer(drawing: Drawing | undefined, { path, queryAt, how, ending }: Options) {
  const [player, setPlayer] = useState<Player>();
  const step = usePlayerValue(player, ({ time }) => (drawing ? stepAt(drawing, time) : 0)) ?? 0;
  const isPlaying = usePlayerValue(player, ({ playing }) => playing) ?? true;
  const isAtEnd = step === (drawing?.markers.length ?? 0);
  /** The step that it is paused at, unless it is playing or finished. */
  const heldStep = isPlaying || isAtEnd ? undefined : step;
  /** Takes up another drawing of the same thing where this one stands. */
  const here: Cue = { step: isAtEnd ? Infinity : step, plays: isPlaying };

  const query = queryAt(heldStep);
  useLayoutEffect(() => {
    if (!query) return;
    const timer = setTimeout(() => writeAddress(path, query, how?.(query)), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [drawing, JSON.stringify(query)]);

  useEffect(() => {
    if (!drawing || isPlaying) return;
    const stepName = drawing.markers[step - 1]?.name ?? 'The start';
    announce(isAtEnd ? ending(drawing.description, stepName) : stepName);
  }, [drawing, step, isPlaying]);

  return { player, setPlayer, step, isPlaying, heldStep, here };
}
