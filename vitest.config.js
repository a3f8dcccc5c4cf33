import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** A test's folder says what it needs. */
const BROWSER = ['tests/browser/*.test.ts'];
const BUILT = ['tests/built/*.test.ts', 'tests/cli/*.test.ts'];

/** These replace the browser's globals and load modules afresh, which would upset the files that run after them. */
const FAKED = ['tests/site/*.test.ts', 'tests/player/*.test.ts'];

/** Node reads extra certificates at every start, and no command that a test starts goes online. */
const env = { NODE_EXTRA_CA_CERTS: '' };

/** Each build has a snapshot of Python of its own, which would pile up in the user's cache. */
const cache = fileURLToPath(new URL('node_modules/.cache', import.meta.url));

const PROJECTS = [
  { name: 'browser', include: BROWSER, env },
  { name: 'built', include: BUILT, env: { ...env, XDG_CACHE_HOME: cache } },
  { name: 'quick', include: ['tests/**/*.test.ts'], exclude: [...BROWSER, ...BUILT, ...FAKED] },
  { name: 'quick-faked', include: FAKED, isolate: true },
];
const PACKAGE = [{ name: 'package', include: ['tests/package/*.check.ts'] }];
const OTHER_BROWSERS = ['firefox', 'webkit'].map((engine) => ({
  name: engine,
  include: ['tests/other-browsers/*.check.ts'],
  provide: { engine },
  // One browser at a time, since the sandbox's real time limit holds in these.
  fileParallelism: false,
}));

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [{ find: /^turtleboard$/, replacement: fileURLToPath(new URL('src/entries/index.ts', import.meta.url)) }],
  },
  test: {
    projects: ({ package: PACKAGE, browsers: OTHER_BROWSERS }[mode] ?? PROJECTS).map((test) => ({
      extends: true,
      mode,
      test,
    })),
    // Its ES modules are written for a bundler.
    server: { deps: { inline: ['sucrase'] } },
    // A worker's files share their modules, and with them one Chromium and one server.
    isolate: false,
    // Vitest would leave a core free, which is half of a small computer.
    maxWorkers: availableParallelism(),
    // No test is about speed: these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
}));
