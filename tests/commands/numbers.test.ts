import { expect, test } from 'vitest';
import { allSolutions, randomDeal, solve, stepsOf } from '../../src/entries/index.ts';
import { expectRefusal, folderWith } from './folder.ts';

const run = (args) => folderWith().run(args);
const json = async (args) => JSON.parse((await run(`${args} --json`)).stdout);
const FAMOUS = { tiles: [25, 50, 75, 100, 3, 6], target: 952 };

test('deal prints the puzzle of a seed, or picks a seed and shows it', async () => {
  const { tiles, target } = randomDeal('7', { large: 2, difficulty: { min: 20, max: 30 }, solvable: true });
  const { stdout } = await run('deal --seed 7 --large 2 --difficulty 20-30 --solvable');
  expect(stdout).toBe(`Tiles   ${tiles.join(' ')}\nTarget  ${target}\n`);
  const picked = await run('deal --rules make24 --json');
  expect(JSON.parse(picked.stdout)).toEqual(randomDeal(/^Seed (\d+)/.exec(picked.stderr)[1], { rules: 'make24' }));
});

test('solve prints the working line by line, and how far off it is', async () => {
  const lines = stepsOf(solve(FAMOUS).expression).map(({ text }) => `${text}\n`);
  expect(await run('solve 25 50 75 100 3 6 --target 952')).toMatchObject({ status: 0, stdout: lines.join('') });
  expect((await run('solve 1,1,2,2,3,3 --target 999')).stdout).toContain('The nearest is 81, 918 away.');
  expect((await run('solve 1,000 5 --target 1,000')).stdout).toBe('1000 is one of the tiles.\n');
  expect(await json('solve 25,50,75 100 3 6 --target 952 --all')).toEqual(allSolutions(FAMOUS));
  expect((await run('solve 1 3 7 10 25 50 --target 831 --all')).stdout).toMatch(
    /^831 cannot be made. 10 ways to get 1 away/,
  );
});

test('solve answers with a tile and without one', async () => {
  expect((await run('solve 50 25 2 --target 50 --without 50')).stdout).toMatch(/^(25 × 2|2 × 25) = 50\n$/);
  expect((await run('solve 10 3 7 --target 10 --with 7')).stdout).toMatch(/^(7 \+ 3|3 \+ 7) = 10\n$/);
});

test('Make 24 needs no target, and an unsolvable hand is a no', async () => {
  expect((await run('solve 3 3 8 8 --rules make24')).stdout).toMatch(/^8 ÷ 3 = 8\/3\n.*= 24\n$/s);
  expect(await run('solve 1 1 1 1 --rules make24')).toMatchObject({ status: 1, stdout: '1 1 1 1 cannot make 24.\n' });
  expect(await run('solve 1 1 1 1 --rules make24 --json')).toMatchObject({ status: 1, stdout: 'null\n' });
});

test('--targets lists what the tiles reach, and the ways', async () => {
  const { stdout } = await run('solve 2 3 --targets --min 1 --max 9');
  expect(stdout).toBe('2 3 can make 5 of the 9 targets from 1 to 9.\n1–3, 5–6\n');
  expect(await json('solve 1 3 7 10 25 50 --targets --min 765 --max 765 --all')).toEqual([{ target: 765, ways: 12 }]);
});

test.each([
  ['solve -1 2 --target 5', 'Tile 1 must be a whole number from 1 to 1,000, but got -1.'],
  ['solve 1 2.5 --target 5', 'but got 2.5.'],
  ['solve 1 abc --target 5', 'but got the text "abc".'],
  ['solve --target 5', 'There are no tiles.'],
  ['solve 1 2', 'There is no target.'],
  ['solve 1 2 --target 0x10', 'The target must be'],
  ['solve 1 2 --target 3 --without 9', '--without needs one of the tiles 1 2'],
  ['solve 1 2 --target 3 --min 1', '--targets'],
  ['check 1+2 --tiles 1,2 --target 3 --rules make42', 'Did you mean "make24"?'],
  ['deal --large five', 'but got the text "five".'],
  ['deal --difficulty 300-200', 'is above the highest'],
  ['deal --large 0 --solvable --difficulty 600000-999999', 'No deal with 0 large tiles'],
])('%s is refused', async (line, cause) => expectRefusal(await run(line), cause));
