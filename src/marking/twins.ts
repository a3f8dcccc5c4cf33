import { createHash } from 'node:crypto';
import type { Look } from '../board/read/looks.ts';
import { getOrCompute } from '../drawing/get-or-compute.ts';
import { listed } from '../text/plural.ts';
import type { Problem, Row } from './row.ts';

/** What is kept of a row. Its `problems` are the row's own, so that an earlier student can be told of a later one. */
interface Owner extends Pick<Row, 'file' | 'student' | 'problems'> {
  tokens: Set<number>;
  others: Set<string>;
  warning: Problem;
}

const MOST_NAMED = 3;

/** Notes students whose tokens are the same drawings, under whichever numbers. */
export class Twins {
  readonly #owners = new Map<string, { owner: Owner; token: number }[]>();

  add({ file, student = file, problems }: Row, looks: readonly Look[]): void {
    const warning: Problem = { severity: 'warning', code: 'same-tokens', message: '' };
    const owner: Owner = { file, student, problems, warning, tokens: new Set(), others: new Set() };
    for (const { token, patch } of looks) {
      const earlier = getOrCompute(this.#owners, createHash('sha256').update(patch).digest('hex'), () => []);
      for (const other of earlier.filter((each) => each.owner.student !== student)) {
        warn(owner, token, other.owner.file);
        warn(other.owner, other.token, file);
      }
      if (earlier.length < MOST_NAMED) earlier.push({ owner, token });
    }
  }
}

function warn({ problems, warning, tokens, others }: Owner, token: number, other: string): void {
  if (tokens.size === 0) problems.push(warning);
  tokens.add(token);
  if (others.size <= MOST_NAMED) others.add(other);
  const files = listed([...others].map((file, i) => (i < MOST_NAMED ? file : 'others')));
  const numbers = listed([...tokens].sort());
  warning.message = `${tokens.size > 1 ? `Tokens ${numbers} are the same drawings` : `Token ${numbers} is the same drawing`} as in ${files}.`;
}
