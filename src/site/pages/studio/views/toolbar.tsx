import type { ComponentChildren } from 'preact';
import type { Drawing } from '../../../../drawing/scene.ts';
import type { Player } from '../../../../player/player.ts';
import { pictureToSave, SaveGIF, SavePicture } from '../../../ui/save-picture.tsx';

interface Props {
  name: string;
  drawing: Drawing;
  /** The drawing as the player steps through it, if that differs. */
  stepped?: Drawing;
  player?: Player;
  palette?: 'light' | 'dark';
  /** Goes before the buttons. */
  children?: ComponentChildren;
}

/** Below a picture, the ways to save it. */
export function Saves({ name, drawing, stepped = drawing, player, palette = 'light', children }: Props) {
  return (
    <div class="row saving">
      {children}
      <SavePicture name={name} look={{ palette }} picture={() => pictureToSave(stepped, player)} />
      <SaveGIF name={name} look={{ palette }} drawing={drawing} />
    </div>
  );
}

export function SeedField({ seed, onSeed }: { seed: string; onSeed(seed: string): void }) {
  return (
    <label class="seed-field">
      Seed
      <input value={seed} autocomplete="off" onInput={(event) => onSeed(event.currentTarget.value)} />
    </label>
  );
}
