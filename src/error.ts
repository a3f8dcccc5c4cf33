import { nearest } from './text/nearest.ts';

/**
 * Thrown for whatever a user got wrong. The message is for people; `code` is for programs, and never changes.
 *
 * @example
 * try {
 *   parseMoves('c2 h1');
 * } catch (error) {
 *   if (error instanceof TurtleboardError) console.log(error.code, error.message);
 * }
 */
export class TurtleboardError extends Error {
  override readonly name = 'TurtleboardError';
  readonly code: string;

  constructor(code: string, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** A value as a message names it: `the text "100"`, `nothing`, `a list`. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (value === undefined) return 'nothing';
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  return typeof value === 'bigint' ? `${value}n` : String(value);
}

/** A user's text in quotes, cut short if it would swamp the message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** Refuses options that are no object, or that hold a key which `call` would ignore. */
export function checkOptions(call: string, options: unknown, keys: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    const message = `${call}() takes its options in braces, as in { ${keys[0]}: … }, but got ${describe(options)}.`;
    throw new TurtleboardError('bad-argument', message);
  }
  for (const key of Object.keys(options)) {
    if (keys.includes(key)) continue;
    const meant = nearest(key, keys);
    const advice = meant ? `Did you mean "${meant}"?` : `It takes ${keys.join(', ')}.`;
    throw new TurtleboardError('bad-argument', `${call}() has no option ${quote(key)}. ${advice}`);
  }
}

/** `value` if it is one of `choices`. `what` opens the message: "The palette", "write()'s align". */
export function oneOf<Choice extends string>(what: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const meant = typeof value === 'string' && nearest(value, choices);
  const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(choices.map(quote));
  const advice = meant ? ` Did you mean "${meant}"?` : '';
  throw new TurtleboardError('bad-argument', `${what} must be ${list}, but got ${describe(value)}.${advice}`);
}

export function checkFlag(call: string, value: unknown, what: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new TurtleboardError('bad-argument', `${call}() needs true or false for ${what}, but got ${describe(value)}.`);
}

/** Numbers pass for text, as they do in Python's `write`. */
export function checkText(call: string, value: unknown, what = 'text'): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new TurtleboardError('bad-argument', `${call}() needs its ${what} in quotes, but got ${describe(value)}.`);
}

/** The message for what a user got wrong. Any other error is a bug, and is thrown again. */
export function messageOf(error: unknown): string {
  if (error instanceof TurtleboardError) return error.message;
  throw error;
}

/** What `work` gives, or else the message of its refusal. */
export function tryOrFault<Value>(work: () => Value): { value?: Value; fault?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
