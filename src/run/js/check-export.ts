import { inspectTheme } from '../../board/check/check-theme.ts';
import type { Scene } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { faultInWords } from '../answer/fault-in-words.ts';
import { lineMatching, lineOfExport, type UserFile } from '../files/source.ts';
import type { Fault, Outcome } from '../job.ts';

/** What `checkTheme` says of a file's default export, with each problem at its line. */
export function checkExport(
  exported: unknown,
  sources: readonly UserFile[],
  explain: (thrown: unknown) => Fault,
): Outcome {
  if (exported === undefined || typeof exported === 'function') {
    const found = exported === undefined ? 'has no default export' : 'exports a program, not a theme';
    throw new TurtleboardError('bad-export', `The file ${found}. End it with export default { title, tokens }.`);
  }
  const { problems, causes, tokens } = inspectTheme(exported);
  const title = (exported as { title?: unknown } | null)?.title;
  return {
    kind: 'theme',
    title: typeof title === 'string' ? title : '',
    tokens: tokens.map(({ name, drawing }) => ({ name: name ?? '', drawing: drawing as Scene })),
    problems: problems.map((problem) => {
      const cause = causes.get(problem);
      if (!cause) return { ...problem, place: placeOf(problem.token, sources) };
      const fault = explain(cause.thrown);
      return { ...problem, message: faultInWords({ ...fault, message: `${cause.opening}: ${fault.message}` }) };
    }),
  };
}

/** Where a token is given its name, or for the theme's own problem where it is exported. */
function placeOf(token: string | null, sources: readonly UserFile[]): string | undefined {
  const namesIn = (text: string) => [...text.matchAll(/\bname['"]?\s*:\s*(['"`])(.*?)\1/g)].map((match) => match[2]);
  for (const { name, text } of sources) {
    const line = token === null ? lineOfExport(text) : lineMatching(text, (line) => namesIn(line).includes(token));
    if (line) return `${name}:${line}`;
  }
  return undefined;
}
