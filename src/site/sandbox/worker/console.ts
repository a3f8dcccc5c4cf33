import { currentLine } from '../../../user-code/stack.ts';
import { LONGEST_TEXT, MOST_LOGS } from '../limits.ts';
import type { Log } from '../result.ts';

const [DEEPEST, MOST_ITEMS] = [3, 20];

/** Each log is sent at once, so that a loop which never ends cannot take it along. */
export function logger(send: (log: Log) => void): (logOf: () => Log) => void {
  let count = 0;
  return (logOf) => {
    if (++count === MOST_LOGS + 1) send({ text: `Only the first ${MOST_LOGS} logs are shown.` });
    if (count > MOST_LOGS) return;
    const { text, line } = logOf();
    send({ text: text.slice(0, LONGEST_TEXT + 1), line });
  };
}

export function captureConsole(send: (log: Log) => void): void {
  const add = logger(send);
  const textOf = (value: unknown) => (typeof value === 'string' ? value : shown(value, 0));
  const log = (...values: unknown[]): void => add(() => ({ text: values.map(textOf).join(' '), line: currentLine() }));
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log, table: log });
}

function shown(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_TEXT));
  if (typeof value === 'function') return `function ${value.name}()`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof Date || value instanceof RegExp) return String(value);
  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
  if (depth >= DEEPEST) return isList ? '[…]' : '{…}';
  const items: unknown[] = isList ? [...value] : Object.keys(value);
  const show = (item: unknown): string =>
    isList ? shown(item, depth + 1) : `${item}: ${shown(Reflect.get(value, item as string), depth + 1)}`;
  const parts = items.slice(0, MOST_ITEMS).map(show);
  if (items.length > MOST_ITEMS) parts.push(`… ${items.length - MOST_ITEMS} more`);
  return isList ? `[${parts.join(', ')}]` : parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}';
}
