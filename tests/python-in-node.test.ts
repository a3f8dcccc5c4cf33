import { expect, test } from 'vitest';
import { drawPython } from '../src/entries/python.ts';

test.each([
  [[new Uint8Array()], "needs the program's text"],
  [['', { sed: 7 }], 'Did you mean "seed"?'],
  [['', { seed: Number.NaN }], 'A seed is a number or a text'],
  [['', { input: ['a'] }], 'needs its input in quotes'],
  [['', { onOutput: true }], 'a function for onOutput'],
  [['', { timeout: 30_000 }], 'a timeout in seconds'],
  [['', { timeout: '5' }], 'a timeout in seconds'],
])('drawPython refuses %j', (args, cause) => expect(drawPython(...args)).rejects.toThrow(cause));
