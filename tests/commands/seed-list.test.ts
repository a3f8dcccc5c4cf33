import { expect, test } from 'vitest';
import { parseSeeds } from '../../src/cli/flags.ts';

test.each([
  ['2,13,7', '2 13 7'],
  ['1-5,9', '1 2 3 4 5 9'],
  ['9, -2--1,0', '9 -2 -1 0'],
  ['100, 200', '100 200'],
  ['7,100-101', '7 100 101'],
  ['999-1,001,7', '999 1000 1001 7'],
  ['100,200', '100 200'],
  ['1 to 2', '1 2'],
  ['1..2,4–5', '1 2 4 5'],
  ['+7', '7'],
])('the list %s is %s', (list, seeds) => {
  expect(parseSeeds(list, 6).join(' ')).toBe(seeds);
});

test.each([
  ['', 'an empty item'],
  ['1,,2', 'an empty item'],
  ['1,2,', 'an empty item'],
  ['9,5-1', 'Did you mean 1-5?'],
  ['2,000-1,000', 'Did you mean 1000-2000?'],
  ['3,9,1-3', 'the seed 3 twice'],
  ['1-6,9', 'at most 6 seeds, and this list has 7'],
  ['1-999999999999', 'at most 6 seeds'],
  ['1,two', 'but got "two"'],
  ['1,07,3', 'Leave out the zeros'],
])('the list "%s" is refused', (list, cause) => {
  expect(() => parseSeeds(list, 6)).toThrow(cause);
});
