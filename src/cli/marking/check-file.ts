import { type Inspection, inspectTheme, problem, type ThemeProblem } from '../../board/check/check-theme.ts';
import { TurtleboardError } from '../../error.ts';
import { kindOfExport } from '../../user-code/default-export.ts';
import { lineMatching, lineOfExport } from '../../user-code/user-file.ts';
import { reportFault } from '../user-file/report-fault.ts';
import { runUserFile } from '../user-file/run-user-file.ts';
import { type Source, shortName } from '../user-file/source.ts';

/** All that is known of one student's file. */
export interface Submission {
  file: string;
  title?: string;
  tokens: Inspection['tokens'];
  /** `place` is a file and line, for a message that does not start with its own. */
  problems: (ThemeProblem & { place?: string })[];
}

/** Runs the file in this process. */
export async function checkFile(file: string): Promise<Submission> {
  const sources: Source[] = [];
  try {
    const { title, problems, causes, tokens } = await runUserFile(file, inspectExport, (read) => sources.push(read));
    const located = problems.map(async (each) => {
      const cause = causes.get(each);
      if (!cause) return { ...each, place: placeOf(each.token, sources) };
      return { ...each, message: (await reportFault(cause.thrown, sources, `${cause.opening}: `)).message };
    });
    return { file, title, tokens, problems: await Promise.all(located) };
  } catch (error) {
    const code = error instanceof TurtleboardError && error.code === 'bad-export' ? 'incomplete' : 'throws';
    return { file, tokens: [], problems: [problem(null, code, (error as Error).message)] };
  }
}

function inspectExport(exported: unknown): Inspection & { title?: string } {
  if (exported === undefined || typeof exported === 'function') {
    const found = exported === undefined ? 'has no default export' : `exports a ${kindOfExport(exported)}, not a theme`;
    throw new TurtleboardError('bad-export', `The file ${found}. End it with export default { title, tokens }.`);
  }
  const title = (exported as { title?: unknown } | null)?.title;
  return { ...inspectTheme(exported), title: typeof title === 'string' ? title : undefined };
}

/** Where a token is given its name, or for the theme's own problem where it is exported. */
function placeOf(token: string | null, sources: Source[]): string | undefined {
  const namesIn = (text: string) => [...text.matchAll(/\bname['"]?\s*:\s*(['"`])(.*?)\1/g)].map((match) => match[2]);
  for (const { path, text } of sources) {
    const line = token === null ? lineOfExport(text) : lineMatching(text, (line) => namesIn(line).includes(token));
    if (line) return `${shortName(path)}:${line}`;
  }
  return undefined;
}
