import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { cachedSnapshot } from '../../src/run/node/pyodide.ts';
import { folderWith } from './folder.ts';

afterEach(() => vi.unstubAllEnvs());

describe.runIf(process.platform === 'linux')('the snapshot of Python', () => {
  function cache() {
    const { path } = folderWith({ file: '' });
    vi.stubEnv('XDG_CACHE_HOME', path);
    let made = 0;
    return {
      get: async (version = '1', script = 'a') =>
        String(await cachedSnapshot(version, script, async () => Buffer.from(`snapshot ${++made}`))),
      files: () => readdirSync(join(path, 'turtleboard')).map((name) => join(path, 'turtleboard', name)),
      path,
    };
  }

  test('is made once for each Pyodide and each version of our Python, for its owner alone', async () => {
    const { get, files } = cache();
    const got = [await get(), await get(), await get('2'), await get('1', 'b'), await get()];
    expect(got).toEqual([1, 1, 2, 3, 1].map((number) => `snapshot ${number}`));
    expect(files().map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  });

  test.each([
    ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, -1))],
    ['emptied', (file) => writeFileSync(file, '')],
    ['changed', (file) => writeFileSync(file, readFileSync(file, 'latin1').replace(/1$/, '7'), 'latin1')],
    ['open to others', (file) => chmodSync(file, 0o666)],
  ])('is made again if it is %s', async (_, spoil) => {
    const { get, files } = cache();
    await get();
    spoil(files()[0]);
    expect([await get(), await get(), files().length]).toEqual(['snapshot 2', 'snapshot 2', 1]);
  });

  test('costs only time if it cannot be written', async () => {
    const { get, path } = cache();
    vi.stubEnv('XDG_CACHE_HOME', join(path, 'file'));
    expect([await get(), await get()]).toEqual(['snapshot 1', 'snapshot 2']);
  });

  test("can be made by two runs at once, holds nothing of a user's, and gives what a fresh Python gives", async () => {
    const code = "import random, turtle\nmarker = 'sea' + 'weed-' + str(random.randint(1, 1000))\nturtle.write(marker)";
    const { start, path } = folderWith({ 'a.py': code });
    const run = () => start('draw a.py --seed 7 --json', { XDG_CACHE_HOME: path });
    const results = [...(await Promise.all([run(), run()])), await run()];
    expect(results).toEqual(Array(3).fill({ status: 0, stdout: results[0].stdout, stderr: '' }));
    expect(results[0].stdout).toContain('seaweed-332');
    const names = readdirSync(join(path, 'turtleboard'));
    expect(names.map((name) => readFileSync(join(path, 'turtleboard', name)).includes('seaweed'))).toEqual([false]);
  });
});
