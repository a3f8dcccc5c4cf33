import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { centerOf, columnAt } from '../../../board/picture/grid.ts';
import { COLUMNS, type Column, type Game, ROWS, type TokenType } from '../../../board/rules.ts';
import { SQUARE } from '../../../board/theme.ts';
import type { Drawing } from '../../../drawing/scene.ts';
import type { Player } from '../../../player/player.ts';
import { Button, Check } from '../../ui/controls.tsx';
import { usePageKeys } from '../../ui/keys.ts';
import type { Turn } from './replay.ts';
import type { TokenPicture } from './token-pictures.ts';

interface Props {
  tokens: TokenPicture[];
  turn: Turn;
  onTurn(turn: Turn): void;
  onColumn(column: Column): void;
  onUndo?(): void;
}

/** Playing by hand: choose a token, then a column. */
export function Hand({ tokens, turn, onTurn, onColumn, onUndo }: Props) {
  const choose = (index: number) => onTurn({ ...turn, token: (index + 1) as TokenType });
  usePageKeys(
    Object.fromEntries([
      ...tokens.map((_, index) => [index + 1, () => choose(index)]),
      ...COLUMNS.map((column) => [column, () => onColumn(column)]),
    ]),
  );
  return (
    <section class="hand" aria-label="Play by hand">
      <div class="tokens picker" role="radiogroup" aria-label="Token to drop">
        <span class="caption">Drop</span>
        {tokens.map(({ name, src }, index) => (
          <label key={src + name} title={`${name} (${index + 1})`}>
            <input type="radio" name="token" checked={turn.token === index + 1} onChange={() => choose(index)} />
            <img src={src} alt={name} />
          </label>
        ))}
      </div>
      <fieldset class="columns" aria-label="Column">
        <span class="caption">in</span>
        {COLUMNS.map((column) => (
          <Button
            key={column}
            aria-label={`Drop in column ${column}`}
            title={`Or click the column, or press ${column.toUpperCase()}`}
            onClick={() => onColumn(column)}
          >
            {column}
          </Button>
        ))}
      </fieldset>
      <Check checked={turn.passes} onCheck={(passes) => onTurn({ ...turn, passes })}>
        Take turns
      </Check>
      <Button icon="undo" disabled={!onUndo} onClick={onUndo}>
        Undo
      </Button>
    </section>
  );
}

interface BoardProps {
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
export function Board({ player, drawing, game, token, onColumn, children }: BoardProps) {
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
