import type { Subset } from './search.ts';

/** A run of + and −, or one of × and ÷. */
export type Kind = '+' | '*';

/**
 * An expression with its order and grouping taken out: a tile, or a run of terms that are not runs of its own kind.
 * Those `above` are added or multiplied by, and those `below` are taken away or divided by.
 */
export interface Term {
  kind?: Kind;
  value: number;
  subset: Subset;
  above: Term[];
  below: Term[];
  /** Equal for two terms just when they are the same solution. */
  key: string;
}
