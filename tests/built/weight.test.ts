import { expect, test } from 'vitest';
import { bundleOf, kilobytesByEsbuild } from '../../bench/weight.js';

test.each([
  ['draw, toSVG', 53, /konva|numbers|board|diagrams/],
  ['solve', 8, /konva|drawing|turtle\.js/],
])('a page that imports only %s gets at most %d KB', async (names, limit, unwanted) => {
  const { kilobytes, modules } = await bundleOf(names);
  expect(kilobytes).toBeLessThanOrEqual(limit);
  expect(await kilobytesByEsbuild(names)).toBeLessThanOrEqual(limit);
  expect(modules.filter((path) => unwanted.test(path.replace(process.cwd(), '')))).toEqual([]);
});
