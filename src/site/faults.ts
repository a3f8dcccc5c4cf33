import { TurtleboardError } from '../error.ts';

/** The message for what a user got wrong. Any other error is a bug, and is thrown again. */
export function messageOf(error: unknown): string {
  if (error instanceof TurtleboardError) return error.message;
  throw error;
}

/** What `work` gives, or else the message of its refusal. */
export function tried<Value>(work: () => Value): { value?: Value; fault?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
