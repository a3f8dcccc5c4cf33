import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toPNG } from '../src/entries/node.ts';
import { paletteFor, pictures } from './pictures.ts';
import { snapshotFault } from './pixels.ts';

test.each(Object.keys(pictures))('%s is the approved picture', async (name) => {
  expect(snapshotFault(name, await toPNG(pictures[name](), { palette: paletteFor(name) }))).toBeUndefined();
});

test('every approved picture belongs to a test', () => {
  const approved = readdirSync('snapshots').filter((file) => file.endsWith('.png'));
  expect(approved.filter((file) => !(file.slice(0, -4) in pictures))).toEqual([]);
});
