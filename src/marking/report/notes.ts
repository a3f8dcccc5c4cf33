// The words that a report has for a row. They have no control codes, and none is too long to show.
import type { Mismatch } from '../../board/read/judge.ts';
import { getOrCompute } from '../../drawing/get-or-compute.ts';
import { plural } from '../../text/plural.ts';
import { oneLine } from '../../text/printing.ts';
import { type Case, LONGEST_PATH, type Problem, problemInWords, type Row } from '../row.ts';

export interface Note {
  kind: 'cells' | 'cases' | Problem['severity'] | 'printed';
  heading: string;
  /** An item's `verdict` is shown before it. Its text may have several lines. */
  items: { text: string; verdict?: Case['verdict'] }[];
}

const [LONGEST_NAME, LONGEST_LINE, LONGEST_NOTE, MOST_LINES] = [200, 600, 6000, 14];

export const nameOf = ({ student, file }: Row): string => oneLine(student || file, LONGEST_NAME);
export const fileOf = ({ file }: Row): string => oneLine(file, LONGEST_PATH);

/** No board shows that a legend numbers the tokens otherwise, so the tutor must look. */
export const tokensHeading = ({ kind }: Row): string =>
  kind === 'theme' ? 'Tokens' : 'Tokens: check them against its legend';

/** One line that says the most about a row. */
export function summaryOf({ judgment, problems }: Row): string {
  const message = judgment?.message ?? problems.find(({ severity }) => severity === 'error')?.message ?? '';
  return oneLine(message.split('\n')[0], LONGEST_LINE);
}

/** All but what a judgment's own message says. */
export function notesOf(row: Row): Note[] {
  const { judgment: { cases = [], shown } = {}, printed = [] } = row;
  const { name, cells = [] } = (shown && cases[shown.index]) ?? {};
  const problems = (['error', 'warning'] as const).map((kind): Note => {
    const items = row.problems
      .filter(({ severity, message }) => severity === kind && message !== row.judgment?.message)
      .map((problem) => ({
        text: row.kind === 'theme' ? problemInWords(problem).slice(kind.length + 1) : problem.message,
      }));
    return { kind, heading: plural(items.length, kind === 'error' ? 'Error' : 'Warning'), items };
  });
  const notes: Note[] = [
    ...problems,
    { kind: 'cells', heading: `Ringed cells: ${name}`, items: cells.map(cellItem) },
    { kind: 'cases', heading: row.kind === 'solution' ? 'Games' : 'Runs', items: caseItems(cases) },
    { kind: 'printed', heading: 'Last printed lines', items: printed.map((text) => ({ text })) },
  ];
  return notes.filter(({ items }) => items.length > 0).map(shortened);
}

function cellItem({ cell, expected, found, move, way }: Mismatch): Note['items'][number] {
  if (way) return { verdict: 'wrong', text: `${cell} has its token out of place, ${way}.` };
  const holds = found === 'other' ? 'cannot be read' : found === 'empty' ? 'is empty' : `holds token ${found}`;
  const should = move
    ? `move ${move} put token ${expected}`
    : `it should ${expected === 'empty' ? 'be empty' : `hold token ${expected}`}`;
  return { verdict: found === 'other' ? 'unsure' : 'wrong', text: `${cell} ${holds}; ${should}.` };
}

/** Cases that ended alike share an item. */
function caseItems(cases: Case[]): Note['items'] {
  const groups = new Map<string, Case[]>();
  for (const each of cases) getOrCompute(groups, `${each.verdict} ${each.message}`, () => []).push(each);
  return [...groups.values()].map((group) => {
    const [{ verdict, message }, names] = [group[0], group.map(({ name }) => name).join(', ')];
    return { verdict, text: message ? `${names}: ${message}` : names };
  });
}

function shortened({ kind, heading, items }: Note): Note {
  let length = 0;
  const shown = items.flatMap(({ text: whole, verdict }) => {
    if (length > LONGEST_NOTE) return [];
    const lines = whole.replaceAll('\t', '    ').split(/\n+/);
    if (lines.length > MOST_LINES) lines.splice(MOST_LINES - 1, Infinity, '…');
    const text = lines.map((line) => oneLine(line, LONGEST_LINE)).join('\n');
    length += text.length;
    return { verdict, text };
  });
  const more = items.length > shown.length ? [{ text: `… and ${items.length - shown.length} more.` }] : [];
  return { kind, heading: oneLine(heading), items: [...shown, ...more] };
}
