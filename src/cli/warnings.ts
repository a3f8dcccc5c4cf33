import { basename } from 'node:path';
import { sceneOf } from '../drawing/parse.ts';
import { type Drawing, warningsOf } from '../drawing/scene.ts';
import { note } from './terminal.ts';

/** Tells, once each, what a user's file drew that they are unlikely to have meant. */
export function warnOf(file: string, drawings: readonly Drawing[]): void {
  const messages = drawings.flatMap((drawing) => warningsOf(sceneOf(drawing, 'draw'))).map(({ message }) => message);
  for (const message of new Set(messages)) note(`warning: ${placed(file, message)}`);
}

/** Python ends a warning with its place. In the file that was run, the line goes beside the name, as an error's does. */
function placed(file: string, message: string): string {
  const [, line] = /, line (\d+)\)$/.exec(message) ?? [];
  const ending = ` (${basename(file)}, line ${line})`;
  return message.endsWith(ending) ? `${file}:${line}: ${message.slice(0, -ending.length)}` : `${file}: ${message}`;
}
