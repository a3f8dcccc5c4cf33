import { joinLine } from './source.ts';

/** What one of the user's files is called in a stack. */
export function urlOfFile(number: number): string {
  return `your-code-${number}.js`;
}

const USERS_FILE = /^your-code-(\d+)\.js$/;
const USERS_FRAME = /your-code-(\d+)\.js:(\d+)/;

/** Each frame of a stack costs time, and the user's is nearly always among the first few. */
const [NEAR, FAR] = [10, 40];

const urlsByAddress = new Map<string, string>();

/** For a file that a stack calls by the address that it was loaded from. */
export function nameAddress(address: string, url: string): void {
  urlsByAddress.set(address, url);
}

/** A stack in which each of the user's files is called by its `url`. */
export function withUrls(stack: string): string {
  return stack.replace(/blob:.*?(?=:\d+:\d+$)/gm, (address) => urlsByAddress.get(address) ?? address);
}

/** The lines of one file in a stack, innermost first. */
export function linesIn(stack: string, url: string): number[] {
  const afterEach = stack.split(`${url}:`).slice(1);
  return afterEach.flatMap((rest) => Number.parseInt(rest, 10) || []);
}

function innermostLine(_: Error, frames: NodeJS.CallSite[]): number | undefined {
  for (const frame of frames) {
    const found = USERS_FILE.exec(frame.getScriptNameOrSourceURL() ?? '');
    if (found) return joinLine(Number(found[1]), frame.getLineNumber() ?? 1);
  }
  return undefined;
}

/** The innermost line of the user's code that is running now, joined with its file's number. */
export function currentLine(): number | undefined {
  return lineWithin(NEAR) ?? lineWithin(FAR);
}

function lineWithin(frames: number): number | undefined {
  const { prepareStackTrace, stackTraceLimit } = Error;
  // Where the browser hands over the frames themselves, no text has to be written and read back.
  Error.prepareStackTrace = innermostLine;
  Error.stackTraceLimit = frames;
  const holder: { stack?: unknown } = Object.hasOwn(Error, 'captureStackTrace') ? {} : new Error();
  Error.captureStackTrace?.(holder, lineWithin);
  const { stack } = holder;
  Error.prepareStackTrace = prepareStackTrace;
  Error.stackTraceLimit = stackTraceLimit;
  if (typeof stack !== 'string') return stack as number | undefined;
  const found = USERS_FRAME.exec(withUrls(stack));
  return found ? joinLine(Number(found[1]), Number(found[2])) : undefined;
}
