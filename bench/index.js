// npm run bench, or name some: npm run bench -- drawing playing
import { cpus } from 'node:os';

const ALL = [
  'drawing',
  'playing',
  'live',
  'numbers',
  'trees',
  'compare',
  'gif',
  'limits',
  'search',
  'markdown',
  'python',
  'report',
  'marking',
  'studio',
  'lesson',
  'history',
  'weight',
  'pages',
  'start-up',
];
const asked = process.argv.slice(2);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : ALL) {
  const { title, rows } = await import(`./${name}.js`);
  console.log(`\n${title}`);
  for (const { what, value, unit = '', atMost, atLeast } of await rows()) {
    const goal = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
    const verdict = goal && (value <= atMost || value >= atLeast ? 'met' : 'MISSED');
    const figure = `${Number(value.toPrecision(3))}${unit}`;
    console.log(`  ${what.padEnd(66)}${figure.padStart(12)}  ${goal.padEnd(15)}${verdict}`.trimEnd());
  }
}
