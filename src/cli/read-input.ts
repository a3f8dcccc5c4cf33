import { createReadStream, fstatSync } from 'node:fs';
import { fileError } from '../file-error.ts';
import { decodeText } from '../text/decode.ts';

const MOST_BYTES = 1024 * 1024;
const TOO_LARGE = 'it is larger than the limit of 1 MB';

/** A file's bytes, or standard input's for "-". */
export async function readInput(file: string, name?: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(file, name)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** The same bytes, as they come. It stops at the limit, since a stream may never end. */
export async function* chunksOf(file: string, name = file === '-' ? 'standard input' : file): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    // Node would pass a folder off as an empty stream.
    if (file === '-' && fstatSync(0).isDirectory()) throw new Error('it is a folder, not a file');
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error(TOO_LARGE);
      yield chunk;
    }
  } catch (error) {
    throw fileError('read', name, error);
  }
}

/** A file's text, or none if it cannot be read. That is told later, by whatever runs it. */
export function textOf(file: string): Promise<string> {
  return readInput(file).then(decodeText, () => '');
}
