import { expect, test } from 'vitest';
import { drawWorksheet } from '../../src/diagrams/worksheet.ts';
import { toSVG } from '../../src/entries/index.ts';
import { dealWorksheet, worksheetAnswers } from '../../src/numbers/worksheet.ts';
import { expectRefusal, folderWith } from './folder.ts';

test('--json prints the seed and the puzzles, and a picked seed makes its sheet again', async () => {
  const sheet = JSON.parse(
    (await folderWith().run('worksheet --count 3 --difficulty 200-300 --large 2 --json')).stdout,
  );
  expect(sheet).toEqual(dealWorksheet(sheet.seed, { count: 3, difficulty: { min: 200, max: 300 }, large: 2 }));
});

test('the text has answers only where they are asked for', async () => {
  const text = async (flags) => (await folderWith().run(`worksheet --seed 42 --count 2${flags}`)).stdout;
  const { puzzles } = dealWorksheet(42, { count: 2 });
  const [first, second] = worksheetAnswers(puzzles);
  expect(await text('')).toMatch(
    new RegExp(`^[^=]+1. Make ${puzzles[0].target} from ${puzzles[0].tiles.join(' ')}\n[^=]+$`),
  );
  expect(await text(' --answers')).toContain(`Answers\n1. ${first}\n2. ${second}\n\nSeed 42`);
  expect(await text(' --answers under')).toContain(`Answer: ${first}\n2. Make`);
});

test('a PDF has every page, and an SVG is the drawing of the only one', async () => {
  const folder = folderWith();
  expect((await folder.run('worksheet --lines --answers --paper Letter -o a.pdf')).stdout).toMatch(
    /^Seed \d+.*\nSaved a.pdf/,
  );
  expect(folder.read('a.pdf', 'latin1').match(/MediaBox \[0 0 612 792\]/g)).toHaveLength(3);
  await folder.run('worksheet --seed 42 --title Monday -o a.svg');
  expect(folder.read('a.svg')).toBe(toSVG(drawWorksheet({ ...dealWorksheet(42), title: 'Monday' })[0]));
});

test.each([
  ['--answers -o a.png', 'This sheet has 2 pages'],
  ['--count 201 -o a.pdf', 'from 1 to 200'],
  ['--count many', 'the text "many"'],
  ['--paper a3', '"a4" or "letter"'],
  ['--answers over', '"page" or "under"'],
  ['--difficulty 300-200', 'is above the highest'],
])('%s is refused, and no file is written', async (flags, cause) => {
  const folder = folderWith();
  expectRefusal(await folder.run(`worksheet ${flags}`), cause);
  expect(folder.names()).toEqual([]);
});
