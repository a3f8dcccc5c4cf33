import { COLUMNS, type Column, type TokenType } from '../../../board/rules.ts';
import { Check } from '../../ui/check.tsx';
import { Button } from '../../ui/icon.tsx';
import { usePageKeys } from '../../ui/keys.ts';
import type { Turn } from './sitting.ts';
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
