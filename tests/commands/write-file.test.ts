import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeAtomically } from '../../src/cli/write-file.ts';
import { expectRefusal, folderWith } from './folder.ts';

/** Saves over a file on a system that refuses the first so many renames with EPERM. */
function saveOver(platform, refusals) {
  const { path, read, names } = folderWith({ 'a.svg': 'old' });
  const { renameSync } = fs;
  const rename = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (rename.mock.calls.length <= refusals) throw Object.assign(new Error('not permitted'), { code: 'EPERM' });
    renameSync(from, to);
  });
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  return { save: () => writeAtomically(join(path, 'a.svg'), 'new'), left: () => [names(), read('a.svg')] };
}

test('on Windows, a file that is held for a moment is replaced', () => {
  const { save, left } = saveOver('win32', 5);
  save();
  expect(left()).toEqual([['a.svg'], 'new']);
});

test.each([
  ['win32', Infinity, 'another program has it open. Close it, and try again.'],
  ['linux', 1, 'you do not have permission.'],
])('on %s, a file that cannot be replaced is kept, and the cause is told', (platform, refusals, cause) => {
  const { save, left } = saveOver(platform, refusals);
  expect(save).toThrow(cause);
  expect(left()).toEqual([['a.svg'], 'old']);
});

test('-o leaves a link that leads to no file a link, and saves where it leads', async () => {
  const { path, run, read } = folderWith({ 'art/keep': '' });
  const links = { 'a.svg': 'b.svg', 'b.svg': 'art/c.svg', 'lost.svg': 'gone/c.svg' };
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, join(path, link));
  expect((await run('game --seed 1 -o a.svg')).status).toBe(0);
  expect(read('art/c.svg')).toMatch(/^<svg/);
  expectRefusal(await run('game --seed 1 -o lost.svg'), `there is no folder ${join(path, 'gone')}`);
  expect(Object.keys(links).map((link) => fs.readlinkSync(join(path, link)))).toEqual(Object.values(links));
});
