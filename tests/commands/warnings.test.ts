import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { printWarnings } from '../../src/cli/own-code.ts';
import { printTo } from '../../src/cli/terminal.ts';
import { draw } from '../../src/entries/index.ts';

test.each([
  ['No window. (p.py, line 5)', 'warning: week/p.py:5: No window.\n'],
  ['No window. (shapes.py, line 5)', 'warning: week/p.py: No window. (shapes.py, line 5)\n'],
])('the warning %j names each file once', (message, told) => {
  const stream = new PassThrough();
  printTo(stream, stream);
  printWarnings('week/p.py', { ...draw(() => {}), warnings: [{ message }] });
  expect(String(stream.read())).toBe(told);
});
