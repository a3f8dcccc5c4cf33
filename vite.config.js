import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { libraryHelp } from './scripts/library-help.js';
import { sandboxWorker } from './src/site/sandbox/vite-plugin.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path('src/site'),
  // Relative addresses let the built site work from any folder of any host.
  base: './',
  plugins: [sandboxWorker(), libraryHelp()],
  resolve: { alias: [{ find: /^turtleboard$/, replacement: path('src/entries/index.ts') }] },
  // A browser keeps what a user saves by port, so the port never changes in silence.
  server: { host: '127.0.0.1', port: 4724, strictPort: true },
  build: { outDir: process.env.SITE ?? path('dist/site'), emptyOutDir: true, license: { fileName: 'THIRD-PARTY.md' } },
});
