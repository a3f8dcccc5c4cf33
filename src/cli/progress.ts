const BAR_WIDTH = 30;
export const CLEAR_LINE = '\r\x1b[K';

/** Shows how far some work has come, if standard error is a terminal, and clears the line afterwards. */
export async function withProgress<Result>(
  work: (onProgress: (share: number) => void) => Result,
  terminal: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Awaited<Result>> {
  let shown: number | undefined;
  const show = (share: number): void => {
    const percent = Math.floor(share * 100);
    // Work that is done in one step needs no bar.
    if (!terminal.isTTY || percent === shown || share === 1) return;
    shown = percent;
    terminal.write(`${CLEAR_LINE}Saving [${'#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH)}] ${percent}%`);
  };
  try {
    return await work(show);
  } finally {
    if (shown !== undefined) terminal.write(CLEAR_LINE);
  }
}
