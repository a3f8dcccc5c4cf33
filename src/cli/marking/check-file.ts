import { type Inspection, problem } from '../../board/check/check-theme.ts';
import { TurtleboardError } from '../../error.ts';
import { faultInWords } from '../../run/answer/fault-in-words.ts';
import type { Fault, PlacedProblem } from '../../run/job.ts';
import { runScriptFile } from '../../run/node/run-script.ts';
import { endingChildren } from '../run-flags.ts';

/** All that is known of one student's file. */
export interface Submission {
  file: string;
  title?: string;
  tokens: Inspection['tokens'];
  problems: PlacedProblem[];
}

export async function checkFile(file: string, settings: { seconds: number; isConfined: boolean }): Promise<Submission> {
  try {
    const outcome = await endingChildren(runScriptFile(file, { task: 'check', ...settings }));
    if (outcome.kind !== 'theme' || !outcome.problems) {
      const fault: Fault = outcome.error ?? { code: 'bad-program', message: 'The code sent back no theme.', file };
      throw new TurtleboardError(fault.code, faultInWords(fault));
    }
    const tokens = outcome.tokens.map(({ name, drawing }) => ({ name: name || null, drawing }));
    return { file, title: outcome.title || undefined, tokens, problems: outcome.problems };
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    return {
      file,
      tokens: [],
      problems: [problem(null, error.code === 'bad-export' ? 'incomplete' : 'throws', error.message)],
    };
  }
}
