/** In milliseconds, from when the worker is given the code. */
export const LONGEST_RUN = 1500;
export const TOO_LONG = 'The code was still running after 1.5 seconds, so it was stopped. Does a loop never end?';

/** In characters. */
export const LONGEST_CODE = 1_000_000;
export const LONGEST_ANSWER = 32_000_000;
export const LONGEST_TEXT = 2000;

export const MOST_LOGS = 200;
export const MOST_TOKENS = 12;

/** A game paints a token up to 42 times. */
export const MOST_TOKEN_SEGMENTS = 20_000;
