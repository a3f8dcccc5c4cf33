import { createHash } from 'node:crypto';
import type { Look } from '../board/read/looks.ts';
import { getOrCompute } from '../drawing/get-or-compute.ts';
import { listed } from '../text/plural.ts';
import type { Problem, Row } from './row.ts';

/** What is kept of a row. Its `problems` are the row's own, so that an earlier student can be told of a later one. */
interface Owner {
  student: string;
  problems: Problem[];
  warning: Problem;
  /** By its tokens' numbers. */
  drawings: Map<number, Drawn>;
}

/** Who has drawn one picture. `students` holds only as many as a warning needs. */
interface Drawn {
  owners: Owner[];
  students: Set<string>;
}

const MOST_NAMED = 3;

/** Notes students whose tokens are the same drawings, under whichever numbers. */
export class Twins {
  readonly #drawings = new Map<string, Drawn>();

  add({ file, student = file, problems }: Row, looks: readonly Look[]): void {
    const warning: Problem = { severity: 'warning', code: 'same-tokens', message: '' };
    const owner: Owner = { student, problems, warning, drawings: new Map() };
    for (const { token, patch } of looks) {
      const key = createHash('sha256').update(patch).digest('hex');
      const drawn = getOrCompute(this.#drawings, key, () => ({ owners: [], students: new Set<string>() }));
      owner.drawings.set(token, drawn);
      // A warning leaves out its own student, and needs one more to know that there are others.
      if (drawn.students.size < MOST_NAMED + 2) {
        drawn.students.add(student);
        drawn.owners.push(owner);
        drawn.owners.forEach(warn);
      }
    }
    warn(owner);
  }
}

/** Tokens share a sentence only if the same students drew them, so that nobody is named for one that they did not. */
function warn({ student, problems, warning, drawings }: Owner): void {
  const tokensBy = new Map<string, number[]>();
  for (const [token, { students }] of drawings) {
    const others = [...students].filter((other) => other !== student);
    const named = others.length > MOST_NAMED ? [...others.slice(0, MOST_NAMED), 'others'] : others;
    if (named.length > 0) getOrCompute(tokensBy, listed(named), () => []).push(token);
  }
  const sentences = Array.from(tokensBy, ([names, tokens]) => {
    const subject =
      tokens.length > 1 ? `Tokens ${listed(tokens)} are the same drawings` : `Token ${tokens[0]} is the same drawing`;
    return `${subject} as in the work of ${names}.`;
  });
  if (sentences.length > 0 && !problems.includes(warning)) problems.push(warning);
  warning.message = sentences.join(' ');
}
