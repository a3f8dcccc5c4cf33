import { execFileSync } from 'node:child_process';
import { allSolutions, randomDeal, reachableTargets, solve } from 'turtleboard';
import { everyValue } from '../tests/numbers/exhaustive.js';

export const title = 'The solver, on seeded deals that it has not seen (medians of 5 rounds)';

let seed = 0;

function times(work, count) {
  const puzzles = Array.from({ length: count }, () => randomDeal(seed++));
  const timed = puzzles.map((puzzle) => {
    const start = performance.now();
    work(puzzle);
    return performance.now() - start;
  });
  return timed.sort((a, b) => a - b);
}

const mean = (list) => list.reduce((a, b) => a + b) / list.length;
const median = (measure) => Array.from({ length: 5 }, measure).sort((a, b) => a - b)[2];

/** The slowest kinds of seven tiles: the most solutions, the most values, and a target far out of reach. */
const SEVENS = [
  { tiles: [2, 3, 4, 5, 6, 7, 8], target: 2 },
  { tiles: [2, 3, 4, 6, 8, 12, 24], target: 24 },
  { tiles: [2, 3, 4, 6, 8, 12, 24], target: 1 },
  { tiles: [2, 4, 6, 8, 10, 12, 16], target: 4 },
  { tiles: [964, 819, 742, 978, 504, 861, 764], target: 870_978 },
  { tiles: [997, 991, 983, 977, 971, 967, 953], target: 500_009 },
  { tiles: [960, 840, 720, 600, 480, 360, 240], target: 999_999 },
  { tiles: [1, 1, 2, 2, 3, 3, 4], target: 999_999 },
];

/** Each in a process of its own, cold, so that the memory is its own too. */
function worst(call) {
  const runs = SEVENS.map((puzzle) => {
    const script = `import { ${call} } from 'turtleboard';
      const start = performance.now();
      ${call}(${JSON.stringify(puzzle)});
      console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS / 1024]));`;
    return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
  });
  return [0, 1].map((i) => Math.max(...runs.map((run) => run[i])));
}

export function rows() {
  const plain = mean(times(({ tiles }) => everyValue(tiles), 20));
  const figures = {
    'solve, median': median(() => times(solve, 2000)[1000]),
    'solve, 99th percentile': median(() => times(solve, 2000)[1980]),
    'reachableTargets, mean': median(() => mean(times(({ tiles }) => reachableTargets(tiles), 500))),
    'allSolutions, mean': median(() => mean(times(allSolutions, 500))),
  };
  const [[solving], [listing, memory]] = [worst('solve'), worst('allSolutions')];
  return [
    { what: "The tests' exhaustive search, mean", value: plain, unit: ' ms' },
    ...Object.entries(figures).flatMap(([what, value]) => [
      { what, value, unit: ' ms' },
      { what: '  times faster than the exhaustive search', value: plain / value, unit: '×' },
    ]),
    { what: 'Seven tiles at worst: solve', value: solving, unit: ' ms', atMost: 500 },
    { what: '  allSolutions', value: listing, unit: ' ms', atMost: 3000 },
    { what: "  allSolutions, the process's peak memory", value: memory, unit: ' MB', atMost: 400 },
  ];
}
