import { TurtleboardError } from '../../error.ts';

/** Awaits an `import()`. A browser remembers one that failed, so the advice is to reload. */
export function fetchPart<Part>(what: string, part: Promise<Part>): Promise<Part> {
  return part.catch((cause) => {
    const message = `The part that ${what} did not load. Check the connection, and reload the page.`;
    throw new TurtleboardError('not-loaded', message, { cause });
  });
}
