import { TurtleboardError } from './error.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of its path is a file, not a folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'it would be larger than this system allows',
  EBUSY: 'another program is using it',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links lead in a circle',
};

/** `cause` is the system's error, or the reason in words. */
export function fileError(verb: 'read' | 'write', file: string, cause: unknown): TurtleboardError {
  const { code = '', message = String(cause) } = cause as Partial<NodeJS.ErrnoException>;
  return new TurtleboardError(`cannot-${verb}`, `Cannot ${verb} ${file}: ${CAUSES[code] ?? message}.`, { cause });
}
