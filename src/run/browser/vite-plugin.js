import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Python's worker holds no package that the other lacks, so one file of licenses serves both. */
const WORKERS = {
  'virtual:sandbox-worker': { main: '../../entries/runners/worker.ts', licenses: 'THIRD-PARTY-sandbox.md' },
  'virtual:python-worker': { main: 'python-worker.ts' },
};

/** Gives the page each of the sandbox's workers as the text of one classic script, since the sandbox can fetch nothing. */
export function sandboxWorker() {
  return {
    name: 'sandbox-worker',
    resolveId: (id) => (Object.hasOwn(WORKERS, id) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith('\0') || !Object.hasOwn(WORKERS, id.slice(1))) return undefined;
      const { main, licenses: fileName } = WORKERS[id.slice(1)];
      const entry = fileURLToPath(new URL(main, import.meta.url));
      const [{ output }] = await build({
        configFile: false,
        logLevel: 'warn',
        build: { lib: { entry, formats: ['iife'], name: 'worker' }, write: false, license: !!fileName && { fileName } },
      });
      const [{ code, moduleIds }] = output;
      for (const file of moduleIds) if (!/^\0|node_modules/.test(file)) this.addWatchFile(file.split('?')[0]);
      const source = output.find((file) => file.fileName === fileName)?.source;
      if (source && this.environment.mode === 'build') this.emitFile({ type: 'asset', fileName, source });
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
