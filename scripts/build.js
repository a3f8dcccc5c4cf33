// Builds dist/. Name parts to build only those: node scripts/build.js library script
import { execSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, resolve, sep } from 'node:path';
import { build } from 'vite';
import { sandboxWorker } from '../src/run/browser/vite-plugin.js';
import { libraryHelp } from './library-help.js';
import { BANNER, completeNotices, completeSiteNotices } from './notices.js';

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
// seedrandom asks for 'crypto' only to seed itself, which it is never left to do.
const isInstalled = (id) =>
  (isBuiltin(id) && id !== 'crypto') ||
  Object.keys({ ...dependencies, ...peerDependencies }).some((name) => id.startsWith(name));
const quietly = { configFile: false, logLevel: 'warn' };

/**
 * A chunk for each of the main entry's folders. A page's bundler drops a whole chunk that it does not use, but not all
 * that is unused within one. A file for each module would be the lightest, and would slow the command's start.
 */
const groups = ['text', 'drawing', 'turtle', 'render/svg', 'numbers', 'board', 'compare', 'diagrams', 'spec'].map(
  (folder) => ({
    name: basename(folder),
    test: (id) => resolve(id).startsWith(resolve('src', folder) + sep),
  }),
);

/** A confined child can open no file, so each of its scripts is whole. Python's holds no package that the last lacks. */
const CONFINED = [
  { name: 'confine', entry: 'src/run/node/child/confine.ts', format: 'cjs' },
  { name: 'python', entry: 'src/run/node/child/confined-python.ts', format: 'iife' },
  { name: 'confined', entry: 'src/entries/runners/confined.ts', format: 'iife', licenses: 'THIRD-PARTY-confined.md' },
];

async function buildConfined({ name, entry, format, licenses }) {
  const lib = { entry, formats: [format], name: 'runner', fileName: () => `run/${name}.js` };
  const rolldownOptions = { external: isInstalled, output: { strict: true } };
  const license = Boolean(licenses) && { fileName: licenses };
  await build({ ...quietly, build: { lib, emptyOutDir: false, minify: false, license, rolldownOptions } });
  if (licenses) completeNotices(`dist/${licenses}`);
}

const PARTS = {
  /** One pass for every entry, so that they share one error class and one turtle. */
  async library() {
    const entry = Object.fromEntries(
      ['index', 'canvas', 'node', 'python', 'remark', 'markdown-it', 'element', 'lesson', 'cli'].map((name) => [
        name,
        `src/entries/${name}.ts`,
      ]),
    );
    Object.assign(entry, { 'run/own': 'src/entries/runners/own.ts', 'run/thread': 'src/run/node/thread.ts' });
    await build({
      ...quietly,
      plugins: [sandboxWorker(), libraryHelp()],
      build: {
        lib: { entry, formats: ['es'] },
        emptyOutDir: false,
        minify: false,
        license: { fileName: 'THIRD-PARTY.md' },
        rolldownOptions: {
          external: isInstalled,
          output: {
            chunkFileNames: 'chunks/[name].js',
            codeSplitting: { groups, includeDependenciesRecursively: false },
          },
          preserveEntrySignatures: 'allow-extension',
        },
      },
    });
    chmodSync('dist/cli.js', 0o755);
    for (const file of ['THIRD-PARTY.md', 'THIRD-PARTY-sandbox.md']) completeNotices(`dist/${file}`);
    await Promise.all(CONFINED.map(buildConfined));
  },

  /** Modules do not load from file://, so a plain page gets a classic script. */
  async script() {
    await build({
      ...quietly,
      build: {
        lib: {
          entry: 'src/entries/script.ts',
          formats: ['iife'],
          name: 'Turtleboard',
          fileName: () => 'turtleboard.js',
        },
        emptyOutDir: false,
        license: { fileName: 'THIRD-PARTY-script.md' },
        // A page with no charset would otherwise misread the letters.
        rolldownOptions: { plugins: [asciiOnly], output: { postBanner: BANNER, ...KEEP_PAGES_KONVA } },
      },
    });
    completeNotices('dist/THIRD-PARTY-script.md');
  },

  types: () => execSync('npx tsc -p tsconfig.types.json', { stdio: 'inherit' }),

  async site() {
    await build({ logLevel: 'warn' });
    completeSiteNotices(process.env.SITE ?? 'dist/site');
  },
};

/** Konva makes itself a global, and complains if there is one. Our copy must leave a page's own as it is. */
const KEEP_PAGES_KONVA = {
  intro: 'const pagesKonva = globalThis.Konva; globalThis.Konva = undefined;',
  outro: 'globalThis.Konva = pagesKonva;',
};

const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, files) {
    const escaped = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files)) if (file.code) file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

const asked = process.argv.slice(2);
if (asked.length === 0) rmSync('dist', { recursive: true, force: true });
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[part]();
