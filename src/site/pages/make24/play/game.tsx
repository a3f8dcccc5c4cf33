import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { drawDeal } from '../../../../diagrams/deal.ts';
import { HINT_STAGES, hintFor, type Play, playOf, startOver } from '../../../../numbers/play.ts';
import type { Puzzle } from '../../../../numbers/puzzle.ts';
import { solve } from '../../../../numbers/solve.ts';
import type { Player } from '../../../../player/player.ts';
import { TilePad } from '../../../puzzle/tile-pad.tsx';
import { Button } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { usePageKeys } from '../../../ui/keys.ts';
import { FROM_START, Stage, timeOfStep } from '../../../ui/player/stage.tsx';
import { loadTyped, saveTyped } from '../records/saving.ts';
import { clockText, sourceOf } from '../records/wording.ts';
import { Key } from './key.tsx';
import { Tree } from './result.tsx';
import type { Table } from './session.ts';
import { attemptAt, isPaused, type Session } from './session.ts';
import { Typed } from './typed.tsx';

interface Props {
  table: Table;
  session: Session;
  /** Whether the answer is typed whole. The choice outlasts the game. */
  types: boolean;
  /** The session stays paused until the deal is over. */
  isDealing: boolean;
  /** Whether the game before this one was left unfinished, and kept. */
  hasSetAside: boolean;
  onDealt(): void;
  onTypes(types: boolean): void;
  /** A game that has been begun is kept. */
  onAnother(isBegun: boolean): void;
  onMenu(): void;
}

/** The game in hand, running or paused. */
export function GameInHand({
  table,
  session,
  types,
  isDealing,
  hasSetAside,
  onDealt,
  onTypes,
  onAnother,
  onMenu,
}: Props) {
  const { attempt } = session;
  const { play } = attempt;
  const paused = isPaused(session);
  const root = useRef<HTMLDivElement>(null);
  const [text, setText] = useState(() => loadTyped(attempt.id));
  const [asked, setAsked] = useState<{ play: Play; stage: number }>();
  const [showsSolution, setShowsSolution] = useState(false);
  const solution = useMemo(() => solve(play.puzzle)?.expression, [play.puzzle]);
  // A hint is about one position, and goes when the player moves on.
  const stage = asked?.play === play ? asked.stage : -1;
  const hint = useMemo(
    () => (stage < 0 ? undefined : hintFor(types ? startOver(play) : play, HINT_STAGES[stage])),
    [play, stage, types],
  );
  const isUntouched = play.steps.length === 0 && !text.trim();
  const message = hint?.message ?? (hasSetAside && isUntouched && 'Your last game waits under Paused games.');

  useLayoutEffect(() => {
    if (paused) setShowsSolution(false);
    root.current?.querySelector<HTMLElement>('.m24-deal, .m24-resume, .tile-pad')?.focus({ preventScroll: true });
  }, [paused, types]);

  useLayoutEffect(() => saveTyped(attempt.id, text), [attempt.id, text]);

  function askHint() {
    table.help();
    setAsked({ play, stage: Math.min(stage + 1, HINT_STAGES.length - 1) });
  }
  function showSolution() {
    table.help();
    setShowsSolution(true);
  }
  function typeBracket() {
    setText(`${text}(`);
    onTypes(true);
  }
  const switchEntry = () => onTypes(!types);
  const tryAnother = () => onAnother(!isUntouched);
  const playing = { p: table.pause, h: askHint, s: showSolution, n: tryAnother, t: switchEntry, '(': typeBracket };
  usePageKeys(paused ? { p: isDealing ? onDealt : table.resume, m: onMenu } : { ...playing, m: onMenu });

  return (
    <div class="m24-game" ref={root}>
      <header class="m24-bar">
        <Button icon="previous" onClick={onMenu}>
          Menu
        </Button>
        <div class="m24-title">
          <h1>Make 24</h1>
          <p class="hint">{attempt.helped ? 'Helped' : sourceOf(attempt)}</p>
        </div>
        {attempt.mode === 'competitive' && <Clock session={session} />}
        {!paused && (
          <Button icon="pause" class="round play" aria-label="Pause" title="Pause (P)" onClick={table.pause} />
        )}
      </header>
      {isDealing ? (
        <Deal puzzle={play.puzzle} onDone={onDealt} />
      ) : paused ? (
        <section class="m24-rest">
          <div class="m24-cards is-down" aria-hidden="true">
            {play.puzzle.tiles.map((_, index) => (
              <span key={index} />
            ))}
          </div>
          <h2>Paused</h2>
          <p class="hint">If you leave, it waits under Paused games.</p>
          <Button icon="play" class="primary m24-main m24-resume" onClick={table.resume}>
            Resume <Key name="P" />
          </Button>
        </section>
      ) : (
        <>
          <div class="m24-hint" role="status">
            {message && <p>{message}</p>}
          </div>
          {types ? (
            <Typed puzzle={play.puzzle} text={text} onText={setText} onSolve={table.move} onEscape={switchEntry} />
          ) : (
            <TilePad layout="cards" play={play} equals={false} onChange={table.move} />
          )}
          <div class="m24-buttons m24-tools">
            <Button onClick={askHint}>
              {hint?.kind === 'tile' || hint?.kind === 'step' ? 'More' : 'Hint'} <Key name="H" />
            </Button>
            <Button onClick={showSolution}>
              Solution <Key name="S" />
            </Button>
            <Button class="m24-entry" onClick={switchEntry}>
              {types ? 'Tap it' : 'Type it'} <Key name={types ? 'Esc' : 'T'} />
            </Button>
            <Button onClick={tryAnother}>
              Try another <Key name="N" />
            </Button>
          </div>
        </>
      )}
      <Dialog title="Solution" open={showsSolution && !paused} onClose={() => setShowsSolution(false)}>
        {solution && (
          <div class="m24-solution">
            <Tree puzzle={play.puzzle} expression={solution} label="One way" />
            <Button class="primary" onClick={() => table.move(playOf(play.puzzle, solution))}>
              Finish with this
            </Button>
          </div>
        )}
      </Dialog>
    </div>
  );
}

/** The time played. It wakes only when the second changes. */
function Clock({ session }: { session: Session }) {
  const [ticks, setTicks] = useState(0);
  const { milliseconds } = attemptAt(session, performance.now());
  useLayoutEffect(() => {
    if (isPaused(session)) return;
    const timer = setTimeout(() => setTicks(ticks + 1), 1000 - (milliseconds % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <p class="m24-clock" role="timer" aria-label="Time played">
      {clockText(milliseconds)}
    </p>
  );
}

/** The cards being dealt. It ends while they are face down, so that nobody sees them before the clock starts. */
function Deal({ puzzle, onDone }: { puzzle: Puzzle; onDone(): void }) {
  const drawing = useMemo(() => drawDeal(puzzle), [puzzle]);
  const [player, setPlayer] = useState<Player>();
  useLayoutEffect(() => player?.on('time', (time) => time >= timeOfStep(drawing, 1) && onDone()), [player]);
  return (
    <Button class="m24-deal" onClick={onDone}>
      <div class="frame" aria-hidden="true">
        <Stage drawing={drawing} cue={FROM_START} onPlayer={setPlayer} />
      </div>
      <span>
        Skip the deal <Key name="Space" />
      </span>
    </Button>
  );
}
