import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const [ENTRY, LIVE] = ['entries/lesson.ts', 'embed/lesson/live.tsx'].map((file) =>
  fileURLToPath(new URL(`../src/${file}`, import.meta.url)),
);

/**
 * Adds lesson.js to the built site. It has no import or export of its own, so a page may load it as a module or as a
 * classic script. What it fetches later it shares with the Studio.
 */
export function lessonScript() {
  let live;
  return {
    name: 'lesson-script',
    apply: 'build',
    buildStart() {
      live = this.emitFile({ type: 'chunk', id: LIVE, preserveSignature: 'allow-extension' });
    },
    async generateBundle() {
      const external = {
        name: 'live-part',
        enforce: 'pre',
        resolveId: (id) => (id === './live.tsx' ? { id: `./${this.getFileName(live)}`, external: true } : undefined),
      };
      const [{ output }] = await build({
        configFile: false,
        logLevel: 'warn',
        plugins: [external],
        define: { 'import.meta.url': 'undefined' },
        build: { lib: { entry: ENTRY, formats: ['iife'], name: 'lesson' }, write: false },
      });
      this.emitFile({ type: 'asset', fileName: 'lesson.js', source: output[0].code });
    },
  };
}
