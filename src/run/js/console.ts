import { showValue } from '../advice/show-value.ts';
import { currentLine } from '../files/stack.ts';
import type { Log, Message } from '../job.ts';
import { LONGEST_TEXT, MOST_LOGS } from '../limits.ts';

/** Each log is sent at once, so that a loop which never ends cannot take it along. Past the limit, none is even made. */
export function logger(send: (message: Message) => void): (logOf: () => Log) => void {
  let count = 0;
  return (logOf) => {
    if (++count === MOST_LOGS + 1) send({ kind: 'log', text: `Only the first ${MOST_LOGS} logs are shown.\n` });
    if (count > MOST_LOGS) return;
    const log = logOf();
    send({ kind: 'log', ...log, text: log.text.slice(0, LONGEST_TEXT + 1) });
  };
}

/** For a place that has no terminal. */
export function captureConsole(send: (message: Message) => void): void {
  const add = logger(send);
  const textOf = (value: unknown) => (typeof value === 'string' ? value : showValue(value));
  const log = (...values: unknown[]): void =>
    add(() => ({ text: `${values.map(textOf).join(' ')}\n`, line: currentLine() }));
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log, table: log });
}
