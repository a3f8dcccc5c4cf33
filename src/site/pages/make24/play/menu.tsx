import { useMemo } from 'preact/hooks';
import type { Level } from '../../../../numbers/rate-hand.ts';
import { Choices } from '../../../ui/choices.tsx';
import { Button } from '../../../ui/icon.tsx';
import { usePageKeys } from '../../../ui/keys.ts';
import { Stage } from '../../../ui/player/stage.tsx';
import { HistoryChooser } from '../history/chooser.tsx';
import type { Mode } from '../records/collections.ts';
import { Key } from './key.tsx';
import { drawOperations } from './operations.ts';
import { LEVEL_NAMES, MODE_NAMES } from './wording.ts';

const MODE_NOTES: Record<Mode, string> = {
  competitive: 'The clock is on show.',
  recreational: 'No clock in sight until the end.',
};
const LEVEL_NOTES: Record<Level, string> = {
  easy: 'One plain way or several, and no need to divide.',
  medium: 'Few ways, or a division.',
  hard: 'One way that divides, or a need for fractions.',
};

interface Props {
  mode: Mode;
  level: Level;
  pausedCount: number;
  onMode(mode: Mode): void;
  onLevel(level: Level): void;
  onNew(): void;
  onOwn(): void;
  onView(view: 'paused' | 'history'): void;
}

/** The start menu. */
export function Menu({ mode, level, pausedCount, onMode, onLevel, onNew, onOwn, onView }: Props) {
  const picture = useMemo(drawOperations, []);
  usePageKeys({ n: onNew });
  return (
    <div class="m24-menu">
      <header>
        <div class="m24-fan">
          <Stage drawing={picture} />
        </div>
        <h1 tabIndex={-1}>Make 24</h1>
        <p>Use each of four numbers once, with + − × ÷.</p>
      </header>
      <div class="m24-options">
        <div>
          <Choices label="Mode" names={MODE_NAMES} value={mode} onChoose={onMode} />
          <p class="hint">{MODE_NOTES[mode]}</p>
        </div>
        <div>
          <Choices label="Level" names={LEVEL_NAMES} value={level} onChoose={onLevel} />
          <p class="hint">{LEVEL_NOTES[level]}</p>
        </div>
        <Button icon="play" class="primary m24-main" onClick={onNew}>
          New game <Key name="N" />
        </Button>
        <div class="m24-buttons">
          <Button onClick={() => onView('paused')}>Paused games{pausedCount > 0 && ` (${pausedCount})`}</Button>
          <Button onClick={() => onView('history')}>History</Button>
          <Button onClick={onOwn}>Own numbers</Button>
        </div>
        <HistoryChooser />
      </div>
    </div>
  );
}
