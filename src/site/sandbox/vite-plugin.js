import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const NAME = 'virtual:sandbox-worker';
const LICENSES = 'THIRD-PARTY-sandbox.md';

/** Gives the page the sandbox's worker as the text of one classic script, since the sandbox can fetch nothing. */
export function sandboxWorker() {
  return {
    name: 'sandbox-worker',
    resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
    async load(id) {
      if (id !== `\0${NAME}`) return undefined;
      const entry = fileURLToPath(new URL('worker/main.ts', import.meta.url));
      const [{ output }] = await build({
        configFile: false,
        logLevel: 'warn',
        build: { lib: { entry, formats: ['iife'], name: 'worker' }, write: false, license: { fileName: LICENSES } },
      });
      const [{ code, moduleIds }] = output;
      for (const file of moduleIds) if (!/^\0|node_modules/.test(file)) this.addWatchFile(file.split('?')[0]);
      const { source } = output.find(({ fileName }) => fileName === LICENSES);
      if (this.environment.mode === 'build') this.emitFile({ type: 'asset', fileName: LICENSES, source });
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
