/** What the user's code is called in a stack. */
export const FILE = 'your-code.js';

/** Each frame of a stack costs time, and the user's is nearly always among the first few. */
const [NEAR, FAR] = [9, 40];

/** The lines of one file in a stack, innermost first. */
export function linesIn(stack: string, url: string): number[] {
  const afterEach = stack.split(`${url}:`).slice(1);
  return afterEach.flatMap((rest) => Number.parseInt(rest, 10) || []);
}

function innermostLine(_: Error, frames: NodeJS.CallSite[]): number | undefined {
  return frames.find((frame) => frame.getScriptNameOrSourceURL() === FILE)?.getLineNumber() ?? undefined;
}

/** The innermost line of the user's code that is running now. */
export function currentLine(): number | undefined {
  return lineWithin(NEAR) ?? lineWithin(FAR);
}

function lineWithin(frames: number): number | undefined {
  const { prepareStackTrace, stackTraceLimit } = Error;
  // Where the browser hands over the frames themselves, no text has to be written and read back.
  Error.prepareStackTrace = innermostLine;
  Error.stackTraceLimit = frames;
  const holder: { stack?: unknown } = Object.hasOwn(Error, 'captureStackTrace') ? {} : new Error();
  Error.captureStackTrace?.(holder, currentLine);
  const { stack } = holder;
  Error.prepareStackTrace = prepareStackTrace;
  Error.stackTraceLimit = stackTraceLimit;
  return typeof stack === 'string' ? linesIn(stack, FILE)[0] : (stack as number | undefined);
}
