import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { centerOf, columnAt } from '../../../board/picture/grid.ts';
import { COLUMNS, type Column, type Game, ROWS } from '../../../board/rules.ts';
import { SQUARE } from '../../../board/theme.ts';
import type { Drawing } from '../../../drawing/scene.ts';
import type { Player } from '../../../player/player.ts';

interface Props {
  player: Player | undefined;
  drawing: Drawing;
  /** The game as far as it has been played. */
  game: Game;
  /** The picture of the token that a click would drop. */
  token: string;
  onColumn(column: Column): void;
  children: ComponentChildren;
}

/** Makes the columns of the stage inside it clickable, and shows where a token would land. */
export function Board({ player, drawing, game, token, onColumn, children }: Props) {
  const [column, setColumn] = useState<number>();
  useLayoutEffect(() => player?.on('hover', (point) => setColumn(point && columnAt(point[0]))), [player]);
  useLayoutEffect(() =>
    player?.on('click', ([x]) => {
      const clicked = columnAt(x);
      setColumn(undefined);
      if (clicked !== undefined) onColumn(COLUMNS[clicked]);
    }),
  );
  const row = column === undefined ? ROWS : game.columns[column].length;
  const { x, y } = centerOf({ column: column ?? 0, row });
  const cell = {
    left: `${50 + (100 * x) / drawing.width}%`,
    top: `${50 - (100 * y) / drawing.height}%`,
    width: `${(100 * SQUARE) / drawing.width}%`,
  };
  return (
    <div class="frame">
      <div class="board crops-sides">
        {children}
        {row < ROWS && <img class="landing" src={token} alt="" style={cell} />}
      </div>
    </div>
  );
}
