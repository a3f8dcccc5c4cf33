import { describe, TurtleboardError } from '../../error.ts';
import { linesIn, withUrls } from '../stack.ts';
import type { SyntaxFault } from '../syntax-fault.ts';
import { lineOfExport, type SourceLocation, type UserFile } from '../user-file.ts';
import { type Advice, explainError } from './errors.ts';
import { forInBehind } from './for-in.ts';
import { missingExport } from './missing-export.ts';
import { shapeWithoutTurtle } from './missing-turtle.ts';
import { tupleBehind } from './python-arguments.ts';
import { explainSyntax } from './syntax.ts';
import { told } from './wordings.ts';

const ENDLESS = 'A function calls itself without end, or too deeply. Give it a case where it stops.';

/** Whatever a user's code threw, in words for a beginner and at their line. `files` starts with the one that was run. */
export function explain(
  thrown: unknown,
  files: readonly UserFile[],
  libraryNames: readonly string[],
): Advice & SourceLocation {
  const [main] = files;
  if (!(thrown instanceof Error)) {
    const message = `The program threw ${describe(thrown)}. To be told the line, write throw new Error('…').`;
    return { code: 'bad-program', message, url: main.url };
  }
  const textAt = ({ url }: SourceLocation): string => (files.find((file) => file.url === url) ?? main).text;
  if ('unreadableAt' in thrown) {
    const fault = thrown as SyntaxFault;
    return { ...explainSyntax(fault, textAt(fault.unreadableAt)), url: fault.unreadableAt.url };
  }
  const frames = framesIn(thrown.stack, files);
  // A fault that shows only afterwards, such as a missing token, belongs to the export as a whole.
  const [innermost = { url: main.url, line: lineOfExport(main.text) }] = frames;
  if (told('endlessRecursion', thrown.message)) {
    // The stack may run out on any line. The one to blame is the one that repeats.
    const repeated = frames.find(({ url, line }, i) =>
      frames.slice(i + 1).some((o) => o.url === url && o.line === line),
    );
    return { code: 'endless-recursion', message: ENDLESS, ...(repeated ?? innermost) };
  }
  const unexported = missingExport(thrown.message, innermost.url, files, libraryNames);
  if (unexported) return { code: 'bad-import', message: unexported, ...innermost };
  if (thrown instanceof TurtleboardError) {
    const shape = shapeWithoutTurtle(thrown.message, textAt(innermost), innermost.line);
    if (shape) return { code: thrown.code, message: shape, ...innermost };
    for (const { url, line = 0 } of frames) {
      const loop = forInBehind(thrown.message, textAt({ url }), line);
      if (loop) return { code: thrown.code, url, ...loop };
      const tuple = tupleBehind(thrown.message, textAt({ url }), line);
      if (tuple) return { code: thrown.code, message: `${thrown.message} ${tuple}`, url, line };
    }
  }
  return { ...innermost, ...explainError(thrown, textAt(innermost), libraryNames, innermost.line) };
}

/** The user's other lines that led to the one that is blamed, nearest first and each once. */
export function callersOf(thrown: unknown, files: readonly UserFile[], blamed: SourceLocation): SourceLocation[] {
  const frames = thrown instanceof Error ? framesIn(thrown.stack, files) : [];
  const firstAt = ({ url, line }: SourceLocation): number => frames.findIndex((o) => o.url === url && o.line === line);
  const start = firstAt(blamed);
  return start < 0 ? [] : frames.filter((frame, i) => i > start && firstAt(frame) === i);
}

/** Innermost first. */
function framesIn(stack: unknown, files: readonly UserFile[]): SourceLocation[] {
  return withUrls(String(stack))
    .split('\n')
    .flatMap((frame) => files.flatMap(({ url }) => linesIn(frame, url).map((line) => ({ url, line }))));
}
