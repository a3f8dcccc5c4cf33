import { deflateSync, Inflate } from 'fflate';
import { TurtleboardError } from '../error.ts';
import { fingerprint } from './storage/fingerprint.ts';

const FORMAT = 1;
export const MOST_CODE_BYTES = 1024 * 1024;
/** Deflate swells a byte to 1,032 at most, so a bite this small cannot pass the limit by much. */
const BITE = 256;

/** Code as the value of a link's `code` key: `FORMAT.DEFLATED.CHECK`, in letters that need no escaping. */
export function packCode(code: string): string {
  const bytes = new TextEncoder().encode(code);
  if (bytes.length > MOST_CODE_BYTES) {
    throw new TurtleboardError('too-large', 'A link carries at most 1 MB of code. Share this as a file.');
  }
  const binary = Array.from(deflateSync(bytes, { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  const letters = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${FORMAT}.${letters}.${fingerprint(letters)}`;
}

/** The code that `packCode` was given. */
export function unpackCode(text: string): string {
  const [, format, letters, check] = /^(\d{1,3})\.([\w-]+)\.(\w{7})$/.exec(text.trim()) ?? [];
  if (Number(format) > FORMAT) {
    const message = `The code in this link is in format ${format}, from a newer Turtleboard. This one reads format ${FORMAT}.`;
    throw new TurtleboardError('newer-format', message);
  }
  if (Number(format) !== FORMAT || fingerprint(letters) !== check) throw damaged();
  try {
    const binary = atob(letters.replaceAll('-', '+').replaceAll('_', '/'));
    return inflate(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
  } catch (error) {
    throw error instanceof TurtleboardError ? error : damaged(error);
  }
}

function inflate(packed: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let code = '';
  let size = 0;
  const stream = new Inflate((bytes, isLast) => {
    size += bytes.length;
    if (size > MOST_CODE_BYTES) {
      throw new TurtleboardError('too-large', 'The code in this link is over 1 MB, the most that a link carries.');
    }
    code += decoder.decode(bytes, { stream: !isLast });
  });
  for (let at = 0; at < packed.length; at += BITE)
    stream.push(packed.subarray(at, at + BITE), at + BITE >= packed.length);
  return code;
}

function damaged(cause?: unknown): TurtleboardError {
  const message = 'The code in this link is damaged or cut short. Ask for the whole link again.';
  return new TurtleboardError('bad-link', message, { cause });
}
