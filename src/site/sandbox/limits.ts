/** In milliseconds, from when the worker has the code. */
const LONGEST_RUN = 1500;
export const LONGEST_PYTHON_RUN = 10_000;

/** In milliseconds. The first worker waits for its script to be fetched. */
export const LONGEST_START = 30_000;

/** A test allows more by a script of its own, so that a busy computer does not fail it. No link can set this. */
export function longestRunHere(usual = LONGEST_RUN): number {
  return (globalThis as { turtleboardLongestRun?: number }).turtleboardLongestRun ?? usual;
}

/** In characters. */
export const LONGEST_CODE = 1_000_000;
export const LONGEST_ANSWER = 32_000_000;
export const LONGEST_TEXT = 2000;

export const MOST_LOGS = 200;
export const MOST_TOKENS = 12;
export const MOST_HINTS = 10;

/** A game paints a token up to 42 times. */
export const MOST_TOKEN_SEGMENTS = 20_000;

/** A tenth of what a drawing may hold: a page paints this many in a blink. */
export const MOST_PAGE_SEGMENTS = 200_000;
export const DRAWING_LIMITS = { values: 8_000_000, levels: 50, letters: 10_000, largest: 1e12 };
