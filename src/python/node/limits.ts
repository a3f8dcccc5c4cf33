export const PYTHON_SECONDS = 30;
export const MOST_SECONDS = 3600;
/** For a user's code in Node, in any language. */
export const MOST_MEGABYTES = 1024;
