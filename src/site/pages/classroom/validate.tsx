import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Palette } from '../../../drawing/palette.ts';
import { startPlay } from '../../../numbers/play.ts';
import type { Puzzle } from '../../../numbers/puzzle.ts';
import { checkWorking, type Verdict } from '../../../numbers/working/check-working.ts';
import { TilePad } from '../../puzzle/tile-pad.tsx';
import { isFinished, lastTile } from '../../puzzle/tile-pad-entry.ts';
import { WorkingField } from '../../puzzle/working-field.tsx';
import { Choices } from '../../ui/choices.tsx';
import { Button } from '../../ui/icon.tsx';
import type { Method } from './use-method.ts';
import { MethodTree } from './validate-tree.tsx';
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
  const section = useRef<HTMLElement>(null);

  // Outside the box, letters are the page's shortcuts.
  const focusBox = () => section.current?.querySelector('textarea')?.focus();
  useLayoutEffect(focusBox, [way]);
  useWhen(isFinished(play), onCorrect);
  useWhen(typed?.exact === true, onCorrect);

  return (
    <section class="validate" aria-label="Validate a method" ref={section}>
      <div class="validate-entry">
        <div class="validate-bar">
          {/* A click on the way that is already chosen changes nothing, but takes the focus. */}
          <div onPointerUp={() => setTimeout(focusBox)}>
            <Choices label="How to enter the method" names={WAYS} value={way} onChoose={(way) => change({ way })} />
          </div>
          <Button disabled={!wantsTree && !expression} onClick={() => change({ wantsTree: !wantsTree })}>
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
      {wantsTree && <MethodTree puzzle={puzzle} expression={expression} palette={palette} />}
    </section>
  );
}

/** Acts when a thing comes to be so, and not when it was so from the start. */
function useWhen(isSo: boolean, action: () => void): void {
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
