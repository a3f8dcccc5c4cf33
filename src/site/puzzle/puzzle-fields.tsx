import { tryOrFault } from '../../error.ts';
import { checkTarget, checkTiles, type Puzzle, RULES, type RulesName } from '../../numbers/puzzle.ts';
import { tilesIn } from '../../spec/values.ts';
import { numberIn } from '../../text/typed.ts';
import { TextField } from '../ui/controls.tsx';
import './puzzle-fields.css';

/** A puzzle as it is typed. */
export interface PuzzleText {
  tiles: string;
  target: string;
}

export function textOfPuzzle({ tiles, target }: Puzzle): PuzzleText {
  return { tiles: tiles.join(' '), target: String(target) };
}

/** The puzzle, or else a message for each field that is wrong. */
export function readPuzzle(text: PuzzleText, rules: RulesName): { puzzle?: Puzzle; faults: Partial<PuzzleText> } {
  const target = numberIn(text.target);
  const tiles = tilesIn(text.tiles);
  const faults = {
    tiles: tryOrFault(() => checkTiles(tiles, RULES[rules])).fault,
    target: text.target.trim()
      ? tryOrFault(() => checkTarget(target)).fault
      : 'There is no target. Type the number to make.',
  };
  return { puzzle: faults.tiles || faults.target ? undefined : { tiles, target, rules }, faults };
}

interface Props {
  text: PuzzleText;
  faults: Partial<PuzzleText>;
  onText(text: PuzzleText): void;
}

/** The tiles and the target, side by side. `readPuzzle` gives the faults. */
export function PuzzleFields({ text: { tiles, target }, faults, onText }: Props) {
  return (
    <div class="puzzle-fields">
      <TextField label="Tiles" error={faults.tiles} value={tiles} onText={(tiles) => onText({ tiles, target })} />
      <TextField
        label="Target"
        error={faults.target}
        value={target}
        inputMode="numeric"
        onText={(target) => onText({ tiles, target })}
      />
    </div>
  );
}
