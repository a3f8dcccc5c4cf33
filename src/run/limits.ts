/** How long code may run, in seconds, unless the user says otherwise. Your own JavaScript has no limit, but a warning. */
export const SECONDS = { script: 10, fence: 5, python: 30, pageScript: 1.5, pagePython: 10, most: 3600 };

/** In seconds, for a host to start its worker or its process. A page's first worker waits to be fetched. */
export const LONGEST_START = 30;

/** In Node. Python may take as much again for its drawing. */
export const MOST_MEGABYTES = 1024;
/** The files that a Python program opens or writes, which are all held in memory. */
export const MOST_FILE_MEGABYTES = 256;
export const MOST_CODE_BYTES = 2 ** 20;

export const MOST_SUBMISSIONS = 2000;
/** Unpacked. `depth` counts the zips inside zips, but not the one that the user names. */
export const ZIP_LIMITS = { megabytes: 500, files: 20_000, folderDepth: 100, depth: 2 };

/** In characters. */
export const LONGEST_TEXT = 2000;
export const MOST_LOGS = 200;
export const MOST_TOKENS = 12;
export const MOST_HINTS = 10;
export const MOST_CALLERS = 5;

// The rest keep a page usable.

/** In characters. */
export const LONGEST_PAGE_CODE = 1_000_000;
export const LONGEST_PAGE_ANSWER = 32_000_000;
/** A tenth of what a drawing may hold: a page paints this many in a blink. */
export const MOST_PAGE_SEGMENTS = 200_000;
/** A game paints a token up to 42 times. */
export const MOST_TOKEN_SEGMENTS = 20_000;
/** Past these the lines are still animated, with no turtle at their tip. */
export const MOST_PAGE_LEGS = 20_000;
export const DRAWING_LIMITS = { values: 8_000_000, levels: 50, letters: 10_000, largest: 1e12 };
