import { TurtleboardError } from '../error.ts';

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

export const isScript = (file: string) => /\.m?[jt]s$/i.test(file);
export const isPython = (file: string) => /\.py$/i.test(file);

/** For a file that is not in the language that `what` is written in. */
export function wrongKind(file: string, what: string): TurtleboardError {
  const advice = isPython(file) ? '. A Python program is run by turtleboard draw' : '';
  return fileError('read', file, `${what} must be a .ts or .js file${advice}`);
}
