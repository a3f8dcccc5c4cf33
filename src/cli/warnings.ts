import { sceneOf } from '../drawing/parse.ts';
import { type Drawing, warningsOf } from '../drawing/scene.ts';
import { note } from './terminal.ts';

/** Tells, once each, what a user's file drew that they are unlikely to have meant. */
export function warnOf(file: string, drawings: readonly Drawing[]): void {
  const messages = drawings.flatMap((drawing) => warningsOf(sceneOf(drawing, 'draw'))).map(({ message }) => message);
  for (const message of new Set(messages)) note(`warning: ${file}: ${message}`);
}
