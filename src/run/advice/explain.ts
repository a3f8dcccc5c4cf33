import { describe, TurtleboardError } from '../../error.ts';
import { lineOfExport, type SourceLocation, type SyntaxFault, type UserFile } from '../files/source.ts';
import { linesIn, withUrls } from '../files/stack.ts';
import type { Fault } from '../job.ts';
import { MOST_CALLERS } from '../limits.ts';
import { type Advice, explainError } from './errors.ts';
import { shapeWithoutTurtle } from './missing-turtle.ts';
import { showValue } from './show-value.ts';
import { findSlip } from './slips.ts';
import { explainSyntax } from './syntax.ts';
import { matchWording } from './wordings.ts';

const ENDLESS = 'A function calls itself without end, or too deeply. Give it a case where it stops.';

const NODES_NAME = /^(process|Buffer|fetch|URL|__dirname|__filename)$/;

/** Whatever a user's code threw, in words for a beginner and at their line. `files` starts with the one that was run. */
export function faultOf(
  thrown: unknown,
  files: readonly UserFile[],
  libraryNames: readonly string[],
  nodeAdvice?: string,
): Fault {
  const { url, ...advice } = explain(thrown, files, libraryNames);
  const fileAt = (address: string): UserFile => files.find((file) => file.url === address) ?? files[0];
  const unknown = thrown instanceof ReferenceError && matchWording('unknownName', thrown.message)?.name;
  if (nodeAdvice && unknown && NODES_NAME.test(unknown))
    advice.message = `There is nothing called ${unknown} here. ${nodeAdvice}`;
  if (nodeAdvice && thrown instanceof EvalError) advice.message = `Code cannot be made from text here. ${nodeAdvice}`;
  const callers = callersOf(thrown, files, { url, line: advice.line }).map(({ url, line = 0 }) => ({
    file: fileAt(url).name,
    line,
  }));
  return {
    ...advice,
    file: fileAt(url).name,
    quoted: fileAt(url).text.split('\n')[(advice.line ?? 0) - 1]?.trim(),
    // The outermost says which line of the first file led there.
    callers: callers.toSpliced(MOST_CALLERS - 1, callers.length - MOST_CALLERS),
    original: originalWords(thrown, advice.message),
  };
}

function originalWords(thrown: unknown, advice: string): string | undefined {
  if (!(thrown instanceof Error)) return Object(thrown) === thrown ? showValue(thrown) : undefined;
  return thrown instanceof TurtleboardError || advice.includes(thrown.message)
    ? undefined
    : String(thrown).split('\n')[0];
}

function explain(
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
  if (matchWording('endlessRecursion', thrown.message)) {
    // The stack may run out on any line. The one to blame is the one that repeats.
    const repeated = frames.find(({ url, line }, i) =>
      frames.slice(i + 1).some((o) => o.url === url && o.line === line),
    );
    return { code: 'endless-recursion', message: ENDLESS, ...(repeated ?? innermost) };
  }
  const advice = explainError(thrown, textAt(innermost), libraryNames, innermost.line);
  const shape = shapeWithoutTurtle(advice.message, textAt(innermost), innermost.line);
  if (shape) return { ...innermost, ...advice, message: shape };
  for (const { url, line } of frames) {
    const slip = findSlip(advice.message, textAt({ url }), line);
    if (slip) return { ...advice, url, ...slip };
  }
  return { ...innermost, ...advice };
}

/** The user's other lines that led to the one that is blamed, nearest first and each once. */
function callersOf(thrown: unknown, files: readonly UserFile[], blamed: SourceLocation): SourceLocation[] {
  const frames = thrown instanceof Error ? framesIn(thrown.stack, files) : [];
  const firstAt = ({ url, line }: SourceLocation): number => frames.findIndex((o) => o.url === url && o.line === line);
  const start = firstAt(blamed);
  // Code that cannot be read is in no frame, and all of them are the imports that led to it.
  if (start < 0 && !(thrown instanceof SyntaxError)) return [];
  return frames.filter((frame, i) => i > start && firstAt(frame) === i);
}

/** Innermost first. */
function framesIn(stack: unknown, files: readonly UserFile[]): SourceLocation[] {
  return withUrls(String(stack))
    .split('\n')
    .flatMap((frame) => files.flatMap(({ url }) => linesIn(frame, url).map((line) => ({ url, line }))));
}
