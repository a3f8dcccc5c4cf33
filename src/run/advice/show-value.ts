import { LONGEST_TEXT } from '../limits.ts';

const [DEEPEST, MOST_ITEMS] = [3, 20];

/** A value on one line, much as a console shows it. */
export function showValue(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_TEXT));
  if (typeof value === 'function') return `function ${value.name}()`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof Date || value instanceof RegExp) return String(value);
  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
  if (depth >= DEEPEST) return isList ? '[…]' : '{…}';
  const items: unknown[] = isList ? [...value] : Object.keys(value);
  const show = (item: unknown): string =>
    isList ? showValue(item, depth + 1) : `${item}: ${showValue(Reflect.get(value, item as string), depth + 1)}`;
  const parts = items.slice(0, MOST_ITEMS).map(show);
  if (items.length > MOST_ITEMS) parts.push(`… ${items.length - MOST_ITEMS} more`);
  return isList ? `[${parts.join(', ')}]` : parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}';
}
