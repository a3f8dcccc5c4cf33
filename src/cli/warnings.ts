import { basename } from 'node:path';
import { sceneOf } from '../drawing/parse.ts';
import { type Drawing, warningsOf } from '../drawing/scene.ts';
import { note } from './terminal.ts';

/** Prints the warnings that a Python program left in its drawing. */
export function warnOf(file: string, drawing: Drawing): void {
  for (const { message } of warningsOf(sceneOf(drawing, 'draw'))) note(`warning: ${placed(file, message)}`);
}

/** Python ends a warning with its place. In the file that was run, the line goes beside the name, as an error's does. */
function placed(file: string, message: string): string {
  const [, line] = /, line (\d+)\)$/.exec(message) ?? [];
  const ending = ` (${basename(file)}, line ${line})`;
  return message.endsWith(ending) ? `${file}:${line}: ${message.slice(0, -ending.length)}` : `${file}: ${message}`;
}
