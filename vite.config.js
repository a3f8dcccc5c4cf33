import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { lessonScript } from './scripts/lesson-script.js';
import { libraryHelp } from './scripts/library-help.js';
import { tutorialPage } from './scripts/tutorial-page.js';
import { PORT, servePyodide } from './src/cli/site-files.ts';
import { sandboxWorker } from './src/run/browser/vite-plugin.js';
import { namedSizes } from './src/site/ui/sizes-plugin.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Pyodide is no part of the built site. Each server hands it out from where it is installed. */
const addPyodide = async ({ middlewares }) => void middlewares.use(await servePyodide());
const pyodide = { name: 'pyodide', configureServer: addPyodide, configurePreviewServer: addPyodide };

export default defineConfig({
  root: path('src/site'),
  // Relative addresses let the built site work from any folder of any host.
  base: './',
  plugins: [sandboxWorker(), libraryHelp(), lessonScript(), tutorialPage(), pyodide],
  css: { postcss: { plugins: [namedSizes()] } },
  resolve: { alias: [{ find: /^turtleboard$/, replacement: path('src/entries/index.ts') }] },
  server: { host: '127.0.0.1', port: PORT, strictPort: true },
  build: {
    outDir: process.env.SITE ?? path('dist/site'),
    emptyOutDir: true,
    license: { fileName: 'THIRD-PARTY.md' },
    // The sandbox's worker is the whole library, as one text.
    chunkSizeWarningLimit: 600,
  },
});
