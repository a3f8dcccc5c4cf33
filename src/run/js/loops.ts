import type { Place } from '../job.ts';

/** In milliseconds. */
const REPORT_EVERY = 40;

/**
 * Code that is stopped from outside leaves no stack, so while it loops it keeps saying where. Of loops inside one
 * another it names the outermost, which turns least. Gives what makes each file's `turn`.
 */
export function watchLoops(report: (loop: Place) => void): (file: string) => (line: number) => true {
  const { now } = Date;
  let [round, due] = [0, now() + REPORT_EVERY];
  let turning: (Place & { turns: number })[] = [];

  function check(): void {
    if (now() < due) return;
    const [{ file, line }] = turning.sort((a, b) => a.turns - b.turns);
    report({ file, line });
    [round, due, turning] = [round + 1, now() + REPORT_EVERY, []];
  }

  return (file) => {
    const loops: (Place & { turns: number; round: number })[] = [];
    return (line) => {
      if (loops[line]?.round !== round) {
        loops[line] = { file, line, turns: 0, round };
        turning.push(loops[line]);
      }
      const turns = ++loops[line].turns;
      // Reading the clock costs more than a quick loop's turn.
      if (turns < 64 || turns % 64 === 0) check();
      return true;
    };
  };
}
