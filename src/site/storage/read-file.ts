import { TurtleboardError } from '../../error.ts';

interface Options {
  /** What the message calls a file that cannot be read. */
  name?: string;
  /** A larger file is refused with this message, and none of it is read. */
  limit?: { bytes: number; message: string };
}

/** The bytes of a file that was picked or dropped. */
export async function readFile(file: Blob, { name = 'The file', limit }: Options): Promise<Uint8Array> {
  if (limit && file.size > limit.bytes) throw new TurtleboardError('too-large', limit.message);
  const buffer = await file.arrayBuffer().catch((cause) => {
    throw new TurtleboardError('unreadable-file', `${name} could not be read. Is it a folder?`, { cause });
  });
  return new Uint8Array(buffer);
}
