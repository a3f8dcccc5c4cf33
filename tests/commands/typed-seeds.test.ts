import { expect, test } from 'vitest';
import { drawPicture, randomGame } from '../../src/entries/index.ts';
import { parseSpec } from '../../src/spec/text.ts';
import { seedIn } from '../../src/text/typed.ts';
import { folderWith } from './folder.ts';

const PASTED = [
  'Year\u00a09',
  'Year 9\u200b',
  '\ufeffYe\u200dar 9 ',
  '„Year 9“',
  '«\u202fYear 9\u202f»',
  '"Year 9"',
  '\u202a‘Year 9’\u202c',
];

test.each(PASTED)('%j is the seed Year 9 in a spec, and another to randomGame', (seed) => {
  const { description } = drawPicture({ seed: 'Year 9' });
  expect(drawPicture({ seed }).description).toBe(description);
  expect(drawPicture(parseSpec(`seed: ${seed}`)).description).toBe(description);
  expect(randomGame(seed)).not.toEqual(randomGame('Year 9'));
});

test.each(['👩\u200d🏫', 'می\u200cروم', "'tis Ann's", '«a» or «b»', 'two  spaces', '007'])(
  '%j is kept whole',
  (seed) => {
    expect(seedIn(seed)).toBe(seed);
  },
);

test.each(['game', 'deal', 'worksheet'])('%s reads a pasted seed alike', async (command) => {
  const printed = async (seed) => (await folderWith().run([command, '--seed', seed])).stdout;
  expect(await printed('„Year\u00a09“ ')).toBe(await printed('Year 9'));
});

test.each(['Year 9', 'the "hard" one'])('the sheet of %j is made again from the seed at its foot', async (seed) => {
  const sheet = async (seed) => (await folderWith().run(['worksheet', '--count', '2', '--seed', seed])).stdout;
  const first = await sheet(seed);
  expect(await sheet(/^Seed (".*")/m.exec(first)[1])).toBe(first);
});
