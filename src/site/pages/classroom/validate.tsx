import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { slipIn } from '../../../diagrams/slip.ts';
import type { Palette } from '../../../drawing/palette.ts';
import { type Expression, formatExpression } from '../../../numbers/expression.ts';
import { startPlay } from '../../../numbers/play.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { sameSolution } from '../../../numbers/same-solution.ts';
import type { Solution } from '../../../numbers/solve.ts';
import { checkWorking, type Verdict } from '../../../numbers/working/check-working.ts';
import { SolutionPicture } from '../../puzzle/pictures.tsx';
import { FailureAlert, useAnswer } from '../../puzzle/solver/use-solver.tsx';
import { TilePad } from '../../puzzle/tile-pad.tsx';
import { isFinished, lastTile } from '../../puzzle/tile-pad-entry.ts';
import { WorkingField } from '../../puzzle/working-field.tsx';
import { Button, Choices } from '../../ui/controls.tsx';
import type { Method } from './use-method.ts';
import './validate.css';

interface Props {
  puzzle: Puzzle;
  method: Method;
  palette: Palette;
  /** Called each time a method comes to reach the target. */
  onCorrect(): void;
}

const WAYS = { tap: 'Tap it in', type: 'Type it' };

/** Checks a pupil's method, tapped in or typed. */
export function Validate({ puzzle, method, palette, onCorrect }: Props) {
  const { way, text, wantsTree, change } = method;
  const play = useMemo(() => method.play ?? startPlay(puzzle), [method.play, puzzle]);
  const verdict = useMemo(() => (text.trim() ? checkWorking(puzzle, text) : undefined), [puzzle, text]);
  const tapped = useMemo(() => lastTile(play)?.expression, [play]);
  const typed = verdict?.valid ? verdict : undefined;
  const expression = way === 'tap' ? tapped : typed?.expression;
  const slip = useMemo(() => (way === 'type' && slipIn(puzzle, text) ? text : undefined), [way, puzzle, text]);
  const section = useRef<HTMLElement>(null);

  // Outside the box, letters are the page's shortcuts.
  const focusBox = () => section.current?.querySelector('textarea')?.focus();
  useLayoutEffect(focusBox, [way]);
  useOnceTrue(isFinished(play), onCorrect);
  useOnceTrue(typed?.exact === true, onCorrect);

  return (
    <section class="validate" aria-label="Validate a method" ref={section}>
      <div class="validate-entry">
        <div class="validate-bar">
          {/* A click on the way that is already chosen changes nothing, but takes the focus. */}
          <div onPointerUp={() => setTimeout(focusBox)}>
            <Choices label="How to enter the method" names={WAYS} value={way} onChoose={(way) => change({ way })} />
          </div>
          <Button disabled={!wantsTree && !expression && !slip} onClick={() => change({ wantsTree: !wantsTree })}>
            {wantsTree ? 'Hide the tree' : 'Show as a tree'}
          </Button>
        </div>
        {way === 'tap' ? (
          <TilePad layout="projector" play={play} onChange={(play) => change({ play })} equals />
        ) : (
          <div class="validate-typed">
            <WorkingField
              label="The pupil's working"
              placeholder="One expression, or a step on each line"
              text={text}
              verdict={verdict}
              onText={(text) => change({ text })}
            />
            <p role="status" class={typed?.exact ? 'validate-verdict correct' : 'validate-verdict'}>
              {typed && inWords(typed, puzzle.target)}
            </p>
          </div>
        )}
      </div>
      {wantsTree && <MethodTree puzzle={puzzle} expression={expression} slip={slip} palette={palette} />}
    </section>
  );
}

/** Acts when a thing comes to be so, and not when it was so from the start. */
function useOnceTrue(isSo: boolean, action: () => void): void {
  const wasSo = useRef(isSo);
  useEffect(() => {
    if (isSo && !wasSo.current) action();
    wasSo.current = isSo;
  }, [isSo]);
}

function inWords({ value, exact }: Verdict & { valid: true }, target: number): string {
  if (exact) return `✓ Correct! That makes ${target}.`;
  return `Every step is legal. That makes ${value}, which is ${Math.abs(value - target)} away.`;
}

interface MethodTreeProps {
  puzzle: Puzzle;
  /** Missing while the working is empty or has a fault. */
  expression?: Expression;
  /** A working whose fault can be drawn. */
  slip?: string;
  palette: Palette;
}

/** A pupil's method as a tree, and which of the listed solutions it is. */
function MethodTree({ puzzle, expression, slip, palette }: MethodTreeProps) {
  const { answer: solutions, failure } = useAnswer('allSolutions', [puzzle]);
  const match = useMemo(() => expression && solutions && matchInWords(expression, solutions), [expression, solutions]);
  return (
    <div class="validate-tree">
      <div class="frame">
        {expression || slip ? (
          <SolutionPicture puzzle={puzzle} working={expression ?? slip} slip palette={palette} />
        ) : (
          <p class="hint">A whole step starts the tree.</p>
        )}
      </div>
      {failure ? <FailureAlert failure={failure} /> : <p role="status">{match}</p>}
    </div>
  );
}

function matchInWords(expression: Expression, solutions: Solution[]) {
  const match = sameSolution(expression, solutions);
  if (match === 'unlisted') return 'This is legal so far, but it is not one of the listed solutions.';
  if (match === 'padded') return 'This is legal, but padded: fewer tiles make the same number, so it is not listed.';
  return (
    <>
      The same as solution {match + 1} of {solutions.length.toLocaleString('en')}:{' '}
      <b>{formatExpression(solutions[match].expression)}</b>
    </>
  );
}
