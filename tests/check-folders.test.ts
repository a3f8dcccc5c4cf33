import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folderWith } from './cli/folder.ts';

test.each([
  [{ 'a/x.ts': "import '../b/y.ts';", 'b/y.ts': "import '../c/z.ts';" }, 0],
  [{ 'a/deep/x.ts': "import '../../b/y.ts';", 'b/z.ts': "import type { W } from '../a/w.ts';" }, 1],
  [{ 'a/x.ts': "await import('./b/y.ts');", 'a/b/y.ts': "export * from '../z.ts';" }, 1],
])('the linter gives folders that import as in %j the status %i', (files, expected) => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/check-folders.js', folderWith(files).path]);
  expect([status, String(stderr).includes('import each other')]).toEqual([expected, expected === 1]);
});
