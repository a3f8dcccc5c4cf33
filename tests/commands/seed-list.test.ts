import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { parseSeeds } from '../../src/cli/flags.ts';
import { printTo } from '../../src/cli/terminal.ts';

function read(list) {
  const printed = new PassThrough();
  printTo(printed, printed);
  return [parseSeeds(list, 6).join(' '), String(printed.read() ?? '')];
}

test.each([
  ['2,13,7', '2 13 7'],
  ['1-5,9', '1 2 3 4 5 9'],
  ['9, -2--1,0', '9 -2 -1 0'],
  ['100, 200', '100 200'],
  ['7,100-101', '7 100 101'],
  ['1,000, 2,000', '1000 2000'],
  ['999-1,001', '999 1000 1001'],
  ['1 to 2', '1 2'],
  ['1..2,4–5', '1 2 4 5'],
  ['"+7",', '7'],
])('the list %s is %s', (list, seeds) => {
  expect(read(list)).toEqual([seeds, '']);
});

test('a comma that may mark thousands does, with a warning', () => {
  expect(read('100,200')).toEqual(['100200', expect.stringMatching(/the one seed 100200\b.*write "100, 200"/)]);
});

test.each([
  ['', 'an empty item'],
  ['1,,2', 'an empty item'],
  ['1,2,', 'an empty item'],
  ['9,5-1', 'Did you mean 1-5?'],
  ['2,000-1,000', 'Did you mean 1000-2000?'],
  ['1,000,7', 'write 10,000 as 10000'],
  ['3,9,1-3', 'the seed 3 twice'],
  ['1-6,9', 'at most 6 seeds, and this list has 7'],
  ['1-999999999999', 'at most 6 seeds'],
  ['1,two', 'but got "two"'],
  ['1,007,3', 'Leave out the zeros'],
])('the list "%s" is refused', (list, cause) => {
  expect(() => parseSeeds(list, 6)).toThrow(cause);
});
