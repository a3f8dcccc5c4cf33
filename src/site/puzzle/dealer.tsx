import type { ComponentChildren } from 'preact';
import { Choices } from '../ui/controls.tsx';

/** How many large numbers to deal. An object lists keys that are whole numbers first, so "Any" comes last. */
export const LARGE_NAMES = { '0': '0', '1': '1', '2': '2', '3': '3', '4': '4', any: 'Any' };
export type Large = keyof typeof LARGE_NAMES;

/** As `randomDeal` takes it. */
export const countOfLarge = (large: Large): number | undefined => (large === 'any' ? undefined : Number(large));

interface Props {
  caption: string;
  large: Large;
  onLarge(large: Large): void;
  /** The buttons that deal. */
  children: ComponentChildren;
}

/** What the next deal is made of. */
export function Dealer({ caption, large, onLarge, children }: Props) {
  return (
    <div class="dealer">
      <div class="large">
        <span aria-hidden="true">{caption}</span>
        <Choices label="Large numbers" names={LARGE_NAMES} value={large} onChoose={onLarge} />
      </div>
      {children}
    </div>
  );
}
