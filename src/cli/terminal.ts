// All that the command says goes through here, and so loses any escape codes that came with a user's text.
import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { LAYOUT_CODES, stripControlCodes } from '../text/printing.ts';

export const BAD_INPUT = 2;

let { stdout, stderr }: { stdout: Writable; stderr: Writable } = process;
let writeOut = stdout.write.bind(stdout);

/** Puts other streams in the place of the process's own, so that a test can read what is printed. */
export function printTo(out: Writable, err: Writable): void {
  [stdout, stderr] = [out, err];
  writeOut = stdout.write.bind(stdout);
}

/** For Commander, which ends its own lines. */
export const commanderOutput = {
  writeOut: (text: string) => writeOut(text),
  writeErr: (text: string) => stderr.write(stripControlCodes(text)),
};

/** Follows a command line that is refused. */
export const SEE_HELP = 'Add --help to see the options and some examples.';

/** Prints the answer. */
export function print(text: string): void {
  writeOut(`${stripControlCodes(text)}\n`);
}

/** Every character is kept. Those that a terminal obeys, and that JSON would leave bare, are spelled out. */
export function printJSON(value: unknown): void {
  const spelled = (sign: string) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeOut(
    `${JSON.stringify(value)
      .replace(/[\x7f-\x9f]/g, spelled)
      .replace(LAYOUT_CODES, spelled)}\n`,
  );
}

/** Prints part of a long answer, and waits until it has been taken. Gives false once no one is reading. */
export function printPart(text: string): Promise<boolean> {
  return new Promise((done) => writeOut(stripControlCodes(text), (error) => done(!error)));
}

/** Prints what is not part of the answer. */
export function note(text: string): void {
  stderr.write(`${stripControlCodes(text)}\n`);
}

/** From here on only `print` reaches standard output. A user's console.log goes to standard error. */
export function reserveOutput(): void {
  stdout.write = stderr.write.bind(stderr);
}

/** A reader that stops early, as `head` does, is no fault. A full disk is. */
export function watchPipes(): void {
  stderr.on('error', () => {});
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || process.exitCode === BAD_INPUT) return;
    note(`error: Cannot print the answer: ${error.message}`);
    process.exitCode = BAD_INPUT;
  });
}

/** Ends the process once all is printed, even if standard input is still open. */
export async function exit(code?: number): Promise<void> {
  if (code) process.exitCode = code;
  await new Promise((flushed) => writeOut('', flushed));
  await new Promise((flushed) => stderr.write('', flushed));
  process.exit();
}

const BAR_WIDTH = 30;
export const CLEAR_LINE = '\r\x1b[K';

/** Shows how far some work has come, if standard error is a terminal, and clears the line afterwards. */
export async function withProgress<Result>(
  work: (onProgress: (share: number) => void) => Result,
  terminal: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Awaited<Result>> {
  let shown: number | undefined;
  const show = (share: number): void => {
    const percent = Math.floor(share * 100);
    // Work that is done in one step needs no bar.
    if (!terminal.isTTY || percent === shown || share === 1) return;
    shown = percent;
    terminal.write(`${CLEAR_LINE}Saving [${'#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH)}] ${percent}%`);
  };
  try {
    return await work(show);
  } finally {
    if (shown !== undefined) terminal.write(CLEAR_LINE);
  }
}

/** A signal's default would end this process and leave its children running. Exiting ends them too. */
export async function exitOnSignal<Result>(work: Promise<Result>): Promise<Result> {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const exit = (name: NodeJS.Signals) => process.exit(128 + constants.signals[name]);
  for (const name of signals) process.on(name, exit);
  try {
    return await work;
  } finally {
    for (const name of signals) process.off(name, exit);
  }
}
