import { createReadStream, fstatSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { fileError } from '../file-error.ts';
import type { Input } from '../run/node/run-python.ts';
import { decodeText } from '../text/decode.ts';
import { splitLines } from '../text/printing.ts';

const MOST_BYTES = 1024 * 1024;

/** A file's bytes, or standard input's for "-". */
export async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(file)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** The same bytes, as they come. It stops at the limit, since a stream may never end. */
async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    // Node would pass a folder off as an empty stream.
    if (file === '-' && fstatSync(0).isDirectory()) throw new Error('it is a folder, not a file');
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error('it is larger than the limit of 1 MB');
      yield chunk;
    }
  } catch (error) {
    throw fileError('read', file === '-' ? 'standard input' : file, error);
  }
}

/** Nothing is read until a program asks. The lines are kept, so that each program in a folder is given them all. */
const chunks = chunksOf('-');
let bytes = Buffer.alloc(0);
let lines: string[] = [];
let hasInputEnded = false;
let reading: Promise<void> | undefined;

/** For Python's `input()`. Without `onAsk`, which hears that a person is to answer, a terminal is not read. */
export function standardInput(onAsk?: () => void): Input {
  const typedLine = async (index: number) => {
    if (!hasInputEnded) onAsk?.();
    return onAsk && inputLine(index);
  };
  return isatty(0) ? { line: typedLine } : { line: inputLine, mayStall: true };
}

/** In milliseconds. */
const PATIENCE = 2000;

/** For many runs that nobody attends: a pipe that stays silent is waited for only once, and briefly. */
export function preparedInput(): Input {
  let silence: Promise<undefined> | undefined;
  const { line } = standardInput();
  return {
    line(index) {
      silence ??= setTimeout(PATIENCE, undefined);
      return index < lines.length ? line(index) : Promise.race([line(index), silence]);
    },
  };
}

async function inputLine(index: number): Promise<string | undefined> {
  while (index >= lines.length && !hasInputEnded) {
    reading ??= readMore();
    await reading;
  }
  return lines[index];
}

async function readMore(): Promise<void> {
  const { done, value } = await chunks.next();
  if (done) hasInputEnded = true;
  else bytes = Buffer.concat([bytes, value]);
  const end = done ? bytes.length : bytes.lastIndexOf('\n') + 1;
  // In UTF-16, which PowerShell writes, a zero may be the line ending's other half.
  lines = splitLines(decodeText(bytes.subarray(0, end > 0 && bytes[end] === 0 ? end + 1 : end)));
  reading = undefined;
}
