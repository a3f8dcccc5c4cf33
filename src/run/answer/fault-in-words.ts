import { stripControlCodes, truncate } from '../../text/printing.ts';
import type { Fault } from '../job.ts';

/** A fault as a terminal tells it. `nameOf` gives the name to show for one of the run's files. */
export function faultInWords(fault: Fault, nameOf = (file: string) => file): string {
  const { file = '', line, message, quoted, callers = [], original } = fault;
  const called = callers.map((caller) => `called from ${nameOf(caller.file)}:${caller.line}`);
  const details = [quoted && `${line} | ${quoted}`, ...called, original].flatMap((detail) => detail || []);
  const heading = `${nameOf(file)}${line ? `:${line}` : ''}: ${message}`;
  return stripControlCodes(
    [heading, details.map((detail) => `  ${truncate(detail)}`).join('\n')].filter(Boolean).join('\n\n'),
  );
}
