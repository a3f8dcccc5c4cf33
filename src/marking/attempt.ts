// One run of a submission, as a case that is yet to be judged, and the row that such cases make.

import { resolveGame } from '../board/rules.ts';
import type { Scene } from '../drawing/scene.ts';
import { drawingOf, type Fault, type Job, type Outcome } from '../run/job.ts';
import type { Submission } from './find.ts';
import { type Case, type Judgment, type Row, VERDICTS } from './row.ts';
import { problemOf, problemsOf } from './run.ts';

/** Runs a submission afresh, within the command's limits. */
export type Run = (submission: Submission, job: Pick<Job, 'seed' | 'moves' | 'bodies'>) => Promise<Ran>;
type Ran = { outcome: Outcome; printed: string[] };

export interface Attempt {
  name: string;
  drawing?: Scene;
  printed: string[];
  fault?: Fault;
  /** Its case, if the run itself has settled that. */
  settled?: Case;
  /** Another run would end the same way, or cost as much. */
  isLast: boolean;
  omission?: string;
}

const COSTLY = ['timed-out', 'too-large', 'too-many-segments'];
const CUT_SHORT = 'It was stopped while it was still drawing. If it is only slow, give it a longer --timeout.';

export function attemptOf(submission: Submission, name: string, { outcome, printed }: Ran): Attempt {
  const { hasPlayed, isCutShort, omission } = outcome.progress ?? {};
  const fault =
    outcome.kind === 'theme'
      ? { code: 'bad-export', file: submission.file, message: 'This file is a theme, and draws no picture of its own.' }
      : outcome.error;
  const run = { name, printed, fault, omission, drawing: drawingOf(outcome) };
  if (fault) {
    const [message] = problemOf(fault).message.split('\n');
    const settled: Case = { name, verdict: fault.code === 'not-run' ? 'not-run' : 'error', message, cells: [] };
    return { ...run, settled, isLast: !hasPlayed || COSTLY.includes(fault.code) };
  }
  if (!isCutShort) return { ...run, isLast: false };
  return { ...run, settled: unsure(name, CUT_SHORT), isLast: true };
}

export const unsure = (name: string, message: string): Case => ({ name, verdict: 'unsure', message, cells: [] });

/** What needs a window may be just what is missing. */
export function inDoubt(judged: Case, { omission }: Attempt): Case {
  if (judged.verdict !== 'wrong' || !omission) return judged;
  return { ...judged, verdict: 'unsure', message: `${judged.message} That may not be its fault: ${omission}` };
}

export const rankOf = ({ verdict }: Pick<Case, 'verdict'>): number => VERDICTS.indexOf(verdict);

export interface Judged {
  attempt: Attempt;
  judged: Case;
  shown?: Omit<NonNullable<Judgment['shown']>, 'index'>;
}

/** The sign of the winner is left to the tutor, who must therefore see one. */
const hasWinner = ({ shown }: Judged): boolean => resolveGame(shown?.moves ?? []).winner !== null;

/** It shows the first of the worst cases. If all are right, `praise` is its message. */
export function rowOf(kind: Row['kind'], { file, student }: Submission, all: Judged[], praise: string): Row {
  const worst = all.reduce((so, each) => (rankOf(each.judged) < rankOf(so.judged) ? each : so));
  const isRight = worst.judged.verdict === 'right';
  const { attempt, judged, shown } = isRight ? (all.findLast(hasWinner) ?? all[all.length - 1]) : worst;
  const { fault, drawing, printed } = attempt;
  const isNamed = judged.verdict !== 'not-run' && (all.length > 1 || (kind === 'solution' && !attempt.isLast));
  const prefix = isNamed ? `${judged.name[0].toUpperCase()}${judged.name.slice(1)}: ` : '';
  const cases = all.map((each) => each.judged);
  const judgment: Judgment = {
    verdict: judged.verdict,
    message: isRight ? praise : prefix + judged.message,
    cases: judged.verdict === 'not-run' ? [] : cases,
    shown: shown && { index: cases.indexOf(judged), ...shown },
  };
  return { kind, file, student, problems: problemsOf(fault, drawing), printed, drawing, judgment };
}
