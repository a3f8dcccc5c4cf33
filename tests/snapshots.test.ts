import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { matchSnapshot } from '../src/entries/node.ts';
import { paletteFor, pictures } from './pictures.ts';

test.each(Object.keys(pictures))('%s is the approved picture', async (name) => {
  const options = { palette: paletteFor(name), approve: import.meta.env.MODE === 'approve' || undefined };
  await expect(matchSnapshot(pictures[name](), `snapshots/${name}.png`, options)).resolves.toBeUndefined();
});

test('every approved picture belongs to a test', () => {
  const approved = readdirSync('snapshots').filter((file) => /(?<!\.new|\.diff)\.png$/.test(file));
  expect(approved.filter((file) => !(file.slice(0, -4) in pictures))).toEqual([]);
});
