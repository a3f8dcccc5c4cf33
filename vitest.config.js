import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** A test's folder says what it needs. */
const BROWSER = ['tests/browser/*.test.ts'];
const BUILT = ['tests/built/*.test.ts', 'tests/cli/*.test.ts'];

const PROJECTS = [
  // Without isolation, a worker's files share one Chromium and one server.
  { name: 'browser', include: BROWSER, isolate: false },
  { name: 'built', include: BUILT },
  { name: 'quick', include: ['tests/**/*.test.ts'], exclude: [...BROWSER, ...BUILT] },
];
const PACKAGE = [{ name: 'package', include: ['tests/package/*.check.ts'] }];

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [{ find: /^turtleboard$/, replacement: fileURLToPath(new URL('src/entries/index.ts', import.meta.url)) }],
  },
  test: {
    projects: (mode === 'package' ? PACKAGE : PROJECTS).map((test) => ({ extends: true, mode, test })),
    // Vitest would leave a core free, which is half of a small computer.
    maxWorkers: availableParallelism(),
    // No test is about speed: these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
}));
