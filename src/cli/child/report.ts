import { statSync, writeSync } from 'node:fs';

/** Set in a process that runs a user's file for another: the seconds that the file may take. */
export const TIME_LIMIT = 'TURTLEBOARD_TIME_LIMIT';
export const isChild = process.env[TIME_LIMIT] !== undefined;

/** Reports have a pipe of their own, which any thread can write to and nothing that the user prints gets into. */
export const REPORT_PIPE = 3;

export type Report =
  | { kind: 'needs'; path: string; version: string }
  | { kind: 'stopped'; message: string }
  | { kind: 'result'; value: unknown };

export function report(message: Report): void {
  if (!isChild) return;
  const bytes = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(REPORT_PIPE, bytes, sent);
}

/** Says that the outcome depends on this file, as it is now. It need not exist. */
export function reportNeed(path: string): void {
  if (isChild) report({ kind: 'needs', path, version: versionOf(path) });
}

/** Changes whenever the file is written, replaced, made or removed. */
export function versionOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}
