import { expect, test } from 'vitest';
import { withProgress } from '../../src/cli/progress.ts';
import { expectRefusal, folderWith } from './folder.ts';

test.each([
  ['-o a.png --animated', 'A .png file cannot move'],
  ['-o a.pdf --animated', 'A .pdf file cannot move'],
  ['-o a.pdf --no-loop', 'Leave out --no-loop'],
  ['-o a.svg --no-loop', 'Add --animated'],
  ['-o a.gif --palette auto', '--palette for a .gif file'],
  ['--animated', 'Add -o FILE'],
])('%s is refused', async (flags, cause) => {
  const folder = folderWith();
  expectRefusal(await folder.run(`game --seed 1 ${flags}`), cause);
  expect(folder.names()).toEqual([]);
});

test('progress is shown on a terminal only, and cleared', async () => {
  const writtenTo = async (isTTY) => {
    const written = [];
    await withProgress((show) => [0.25, 0.251, 0.5, 1].map(show), { isTTY, write: (text) => written.push(text) });
    return written;
  };
  expect(await writtenTo(true)).toEqual([expect.stringContaining('25%'), expect.stringContaining('50%'), '\r\x1b[K']);
  expect(await writtenTo(false)).toEqual([]);
});
