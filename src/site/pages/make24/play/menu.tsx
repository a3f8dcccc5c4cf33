import { useMemo } from 'preact/hooks';
import type { Level } from '../../../../numbers/rate-hand.ts';
import { draw } from '../../../../turtle/draw.ts';
import type { Turtle } from '../../../../turtle/turtle.ts';
import type { Mode } from '../../../collections/make24.ts';
import { Button, Choices } from '../../../ui/controls.tsx';
import { usePageKeys } from '../../../ui/keys.ts';
import { Stage } from '../../../ui/player/stage.tsx';
import { HistoryChooser } from '../history/chooser.tsx';
import { LEVEL_NAMES, MODE_NAMES } from '../records/wording.ts';
import { Key } from './key.tsx';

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

const OUTLINE = '#1c2b3a';
const ARM = 21;

const CARDS = [
  { sign: plus, color: '#ffc94a', x: -156, y: -8, heading: 12 },
  { sign: minus, color: '#8fe0d8', x: -53, y: 8, heading: 4 },
  { sign: times, color: '#ffa98f', x: 53, y: 8, heading: -4 },
  { sign: dividedBy, color: '#dcb8f2', x: 156, y: -8, heading: -12 },
];

/** The four operations, as a fan of cards. */
function drawOperations() {
  return draw(
    (t) => {
      for (const { sign, color, ...place } of CARDS) t.local(place, () => t.use(card, color).use(sign));
    },
    { width: 450, height: 190, title: 'Four cards: plus, minus, times and divided by' },
  );
}

function card(t: Turtle, color: string) {
  t.local({ x: 2, y: -6 }, () => t.color('#00000000', '#00000030').fill(() => t.rectangle(104, 144, 15)));
  t.penSize(3).color(OUTLINE, color);
  t.fill(() => t.rectangle(102, 142, 14));
  t.penSize(2).penColor('#ffffffb0').rectangle(86, 126, 8);
}

function minus(t: Turtle) {
  t.penColor(OUTLINE).penSize(11).teleport(-ARM, 0).goto(ARM, 0);
}

function plus(t: Turtle) {
  t.use(minus).left(90).use(minus);
}

function times(t: Turtle) {
  t.left(45).use(plus);
}

function dividedBy(t: Turtle) {
  t.use(minus).penColor(OUTLINE);
  for (const y of [-19, 19]) t.teleport(0, y).dot(14);
}
