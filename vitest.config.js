import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [{ find: /^turtleboard$/, replacement: fileURLToPath(new URL('src/entries/index.ts', import.meta.url)) }],
  },
  test: {
    include: [mode === 'package' ? 'tests/package/*.check.ts' : 'tests/**/*.test.ts'],
    // No test is about speed: these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
}));
