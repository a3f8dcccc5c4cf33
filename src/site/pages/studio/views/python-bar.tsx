import type { Scene } from '../../../../drawing/scene.ts';
import { freshSeed } from '../../../../random.ts';
import { CODE_ENDING } from '../../../code-files/code-file.ts';
import { Icon } from '../../../ui/icon.tsx';
import { SaveGIF, SavePicture } from '../../../ui/save-picture.tsx';
import { SeedField } from './seed-field.tsx';

interface Props {
  name: string;
  drawing: Scene;
  seed: string;
  onSeed(seed: string): void;
}

/** Below a Python program's picture: the seed of its `random`, and the ways to save it. */
export function PythonBar({ name, drawing, seed, onSeed }: Props) {
  const file = { name: name.replace(CODE_ENDING, ''), look: { palette: 'light' } } as const;
  return (
    <div class="row python-bar">
      <SeedField seed={seed} onSeed={onSeed} />
      <button type="button" aria-label="New seed" title="New seed" onClick={() => onSeed(String(freshSeed()))}>
        <Icon name="dice" />
      </button>
      <SavePicture {...file} picture={() => drawing} />
      <SaveGIF {...file} drawing={drawing} />
    </div>
  );
}
