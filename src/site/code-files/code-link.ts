import { deflateSync, Inflate } from 'fflate';
import { TurtleboardError } from '../../error.ts';
import { fingerprint } from '../storage/record.ts';
import { type CodeFile, LONGEST_NAME } from './code-file.ts';

/** Format 1 holds one file's code, and format 2 a list of files as JSON. */
const [ONE_FILE, SEVERAL_FILES] = [1, 2];
const MOST_FILES = 100;
export const MOST_CODE_BYTES = 1024 * 1024;
export const TOO_LARGE_TO_SHARE = `A link carries at most 1 MB of code, in ${MOST_FILES} files. Share this as a download.`;
/** Deflate swells a byte to 1,032 at most, so a bite this small cannot pass the limit by much. */
const BITE = 256;

function bytesOf(files: readonly CodeFile[]): Uint8Array {
  const text = files.length === 1 ? files[0].code : JSON.stringify(files.map(({ name, code }) => ({ name, code })));
  return new TextEncoder().encode(text);
}

export function fitsInLink(files: readonly CodeFile[]): boolean {
  return files.length <= MOST_FILES && bytesOf(files).length <= MOST_CODE_BYTES;
}

/**
 * Files as the value of a link's `code` key: `FORMAT.DEFLATED.CHECK`, in letters that need no escaping.
 * The first is the one to draw. A single file goes in format 1, which every release opens, and loses its name.
 */
export function packFiles(files: readonly CodeFile[]): string {
  if (!fitsInLink(files)) throw new TurtleboardError('too-large', TOO_LARGE_TO_SHARE);
  const bytes = bytesOf(files);
  const binary = Array.from(deflateSync(bytes, { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  const letters = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${files.length === 1 ? ONE_FILE : SEVERAL_FILES}.${letters}.${fingerprint(letters)}`;
}

/** The files that `packFiles` was given. A single one is given `name`. */
export function unpackFiles(text: string, name = 'Shared code'): CodeFile[] {
  const [, format, letters, check] = /^(\d{1,3})\.([\w-]+)\.(\w{7})$/.exec(text.trim()) ?? [];
  if (Number(format) > SEVERAL_FILES) {
    const message = `The code in this link is in format ${format}, from a newer Turtleboard. This one reads formats 1 and 2.`;
    throw new TurtleboardError('newer-format', message);
  }
  if (!Number(format) || fingerprint(letters) !== check) throw damaged();
  try {
    const binary = atob(letters.replaceAll('-', '+').replaceAll('_', '/'));
    const code = inflate(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
    return Number(format) === ONE_FILE ? [{ name: name.slice(0, LONGEST_NAME), code }] : filesIn(JSON.parse(code));
  } catch (error) {
    throw error instanceof TurtleboardError ? error : damaged(error);
  }
}

function filesIn(list: unknown): CodeFile[] {
  if (!Array.isArray(list) || list.length === 0) throw damaged();
  if (list.length > MOST_FILES) {
    throw new TurtleboardError('too-large', `This link has over ${MOST_FILES} files, the most that a link carries.`);
  }
  return list.map(({ name, code }) => {
    if (typeof name !== 'string' || typeof code !== 'string') throw damaged();
    return { name: name.slice(0, LONGEST_NAME), code };
  });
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
