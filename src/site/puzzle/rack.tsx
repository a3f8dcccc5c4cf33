import type { Puzzle } from '../../numbers/puzzle.ts';
import { Button } from '../ui/controls.tsx';
import './rack.css';

interface Props {
  puzzle: Puzzle;
  /** With this, each tile is a button. */
  onTap?(index: number): void;
  /** With `onTap`, the places of the tiles that are left out. */
  dimmed?: readonly number[];
}

/** The tiles and the target on one line. It takes its size from the text around it. */
export function Rack({ puzzle, onTap, dimmed = [] }: Props) {
  return (
    <div class="rack">
      <ul aria-label="Tiles">
        {puzzle.tiles.map((tile, index) => {
          const isOut = dimmed.includes(index);
          const look = isOut ? 'rack-tile is-out' : 'rack-tile';
          return (
            <li key={index}>
              {onTap ? (
                <Button class={look} aria-pressed={isOut} onClick={() => onTap(index)}>
                  {tile}
                </Button>
              ) : (
                <span class={look}>{tile}</span>
              )}
            </li>
          );
        })}
      </ul>
      <p class="rack-target">
        <span class="unseen">Target </span>
        {puzzle.target}
      </p>
    </div>
  );
}
