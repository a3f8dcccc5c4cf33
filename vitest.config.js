import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** A test's folder says what it needs. */
const BROWSER = ['tests/browser/*.test.ts'];
const BUILT = ['tests/built/*.test.ts', 'tests/cli/*.test.ts'];

/** A file that replaces the browser's globals, or loads modules afresh, would upset those after it in its worker. */
const FAKES = /\bvi\b|fake-indexeddb|local-storage|@vitest-environment|globalThis/;
const FAKED = ['tests/site', 'tests/player']
  .flatMap((folder) => readdirSync(new URL(folder, import.meta.url)).map((name) => `${folder}/${name}`))
  .filter((file) => file.endsWith('.test.ts') && FAKES.test(readFileSync(new URL(file, import.meta.url), 'utf8')));

const env = {
  // Node reads extra certificates at every start, and no command that a test starts goes online.
  NODE_EXTRA_CA_CERTS: '',
  // Each build has a snapshot of Python of its own, which would pile up in the user's cache.
  XDG_CACHE_HOME: fileURLToPath(new URL('node_modules/.cache', import.meta.url)),
};

const PROJECTS = [
  { name: 'browser', include: BROWSER, env },
  { name: 'built', include: BUILT, env },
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

/**
 * Vite turns each use of an import into a read from an object that V8 keeps as a hash table. Listing the keys of an
 * heir makes V8 give that object a fixed shape, which saves a tenth of the time that drawing takes.
 */
const fastImports = {
  name: 'fast-imports',
  enforce: 'post',
  transform: {
    filter: { id: { include: /\/src\/.*\.ts$/, exclude: /node_modules/ } },
    handler: (code) => ({ code: `${code}\nfor (const _ in Object.create(__vite_ssr_exports__));`, map: null }),
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [fastImports],
  resolve: {
    alias: [{ find: /^turtleboard$/, replacement: fileURLToPath(new URL('src/entries/index.ts', import.meta.url)) }],
  },
  test: {
    projects: ({ package: PACKAGE, browsers: OTHER_BROWSERS }[mode] ?? PROJECTS).map((test) => ({
      extends: true,
      mode,
      test,
    })),
    // Sucrase's ES modules are written for a bundler. Node runs our built files, and a reader's, as they are.
    server: { deps: { inline: ['sucrase'], external: [/\/turtleboard-docs-/, /\/dist\/[\w-]+\.js$/] } },
    // Vitest would make the report's style sheet empty.
    css: { include: [/\?raw$/] },
    // A worker's files share their modules, and with them one Chromium and one server.
    isolate: false,
    // A drawing is many small objects, and in less room they are copied over and over.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    tags: [{ name: 'slow', description: 'Takes seconds by its nature, so `test:quick` leaves it to `npm test`.' }],
    // Vitest would leave a core free, which is half of a small computer.
    maxWorkers: availableParallelism(),
    // No test is about speed: these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
}));
