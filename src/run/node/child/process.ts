// What either kind of child needs of Node: its channel to the host, and a way to evaluate code.
import { readSync, writeSync } from 'node:fs';
import { type Context, Script } from 'node:vm';

/** It blocks, so that Python can wait for an answer, and a flood of printing for its reader. */
const CHANNEL = 3;

/** Kept now, since it is taken away before a user's code runs. */
export const exit = process.exit.bind(process);

/** A line has no ending of its own. It starts with how much memory the process has, which not every host can see. */
export function sendLine(line: string): void {
  const bytes = Buffer.from(`${process.memoryUsage.rss()} ${line}\n`);
  try {
    for (let sent = 0; sent < bytes.length; ) sent += writeSync(CHANNEL, bytes, sent);
  } catch {
    // The host has gone.
    exit();
  }
}

/** The host's next bytes, which come after their length. A length of -1 is for none, as is the host's hanging up. */
export function receive(allocate = (length: number): Uint8Array => Buffer.alloc(length)): Uint8Array | undefined {
  const header = Buffer.alloc(4);
  if (!fill(header, 4) || header.readInt32LE() < 0) return undefined;
  const bytes = allocate(header.readInt32LE());
  return fill(bytes, header.readInt32LE()) ? bytes : undefined;
}

function fill(bytes: Uint8Array, length: number): boolean {
  for (let filled = 0, got = 0; filled < length; filled += got) {
    got = readSync(CHANNEL, bytes, filled, length - filled, null);
    if (got === 0) return false;
  }
  return true;
}

/** Evaluates a script, in a context if one is given. Gives a syntax error as plain data. */
export function evaluate(code: string, filename: string, context?: Context, onImport?: () => never): unknown {
  let script: Script;
  try {
    script = new Script(code, { filename, importModuleDynamically: onImport });
  } catch (error) {
    const { message, stack = '' } = error as Error;
    return JSON.stringify({ message, line: Number(/:(\d+)\n/.exec(stack)?.[1]) || undefined });
  }
  return context ? script.runInContext(context, { displayErrors: false }) : script.runInThisContext();
}

/** Calls `fail` with what a timer or a forgotten promise throws, and with `stuck()` if nothing is left to happen. */
export function onStrayFaults(fail: (thrown: unknown) => void, stuck: () => unknown): void {
  process.on('uncaughtException', (thrown) => fail(thrown));
  process.on('unhandledRejection', (thrown) => fail(thrown));
  process.on('beforeExit', () => fail(stuck()));
}
