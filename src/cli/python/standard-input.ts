import { decodeText } from '../../text/decode.ts';
import { splitLines } from '../../text/printing.ts';
import { chunksOf } from '../read-input.ts';

/** Nothing is read until a program asks. The lines are kept, so that each program in a folder is given them all. */
const chunks = chunksOf('-');
let bytes = Buffer.alloc(0);
let lines: string[] = [];
export let hasInputEnded = false;
let reading: Promise<void> | undefined;

/** A line of standard input, counted from 0, once it has come. Nothing if the input ends first. */
export async function inputLine(index: number): Promise<string | undefined> {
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
