import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Move } from '../../../board/rules.ts';
import { Button } from '../../ui/controls.tsx';
import type { TokenPicture } from './token-pictures.ts';

interface Props {
  moves: readonly Move[];
  winningMove: number | null;
  tokens: TokenPicture[];
  step: number;
  onJump(step: number): void;
}

/** The moves, with the one in hand marked. The list is one tab stop: the arrow keys step along it. */
export function MoveList({ moves, winningMove, tokens, step, onJump }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!box || !current) return;
    // scrollIntoView would drag the whole page along on a phone.
    const { offsetTop, offsetHeight } = current;
    box.scrollTop = Math.min(Math.max(box.scrollTop, offsetTop + offsetHeight + 4 - box.clientHeight), offsetTop - 4);
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [step, moves]);

  if (moves.length === 0) return <p class="moves hint">No moves yet. Click a column to drop a token.</p>;
  return (
    <ol class="moves" aria-label="Moves" ref={list}>
      {moves.map(([column, token], index) => {
        const number = index + 1;
        const { name, src } = tokens[token - 1];
        const wins = number === winningMove;
        return (
          <li key={number}>
            <Button
              class={number > step ? 'move ahead' : 'move'}
              aria-label={`Move ${number}: ${name} in column ${column}${wins ? ', wins' : ''}`}
              aria-current={number === step ? 'step' : undefined}
              title={`Move ${number}: ${name} in column ${column}`}
              tabIndex={number === Math.max(step, 1) ? 0 : -1}
              onClick={() => onJump(number)}
            >
              <img src={src} alt="" />
              {column}
              {wins && <span class="wins" />}
            </Button>
          </li>
        );
      })}
    </ol>
  );
}
