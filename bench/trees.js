import { drawSolution, randomDeal, toSVG } from 'turtleboard';

export const title = 'Solution trees, from seeded six-tile deals (one cold run)';

export function rows() {
  const puzzles = new Map();
  for (let seed = 0; puzzles.size < 1000; seed++) {
    const puzzle = randomDeal(`tree ${seed}`);
    puzzles.set(JSON.stringify(puzzle), puzzle);
  }
  const start = performance.now();
  const files = [...puzzles.values()].map((puzzle) => toSVG(drawSolution(puzzle)));
  const seconds = (performance.now() - start) / 1000;
  const largest = Math.max(...files.map((file) => Buffer.byteLength(file)));
  return [
    { what: '1,000 different trees, solved and written as SVG', value: seconds, unit: ' s', atMost: 3 },
    { what: 'The largest of them', value: largest / 1000, unit: ' KB', atMost: 25 },
  ];
}
