import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as esbuild } from 'esbuild';
import { build } from 'vite';

export const title = 'The weight of a page that is built from dist/, gzipped';

/** The bundle of a page that imports only these names. */
export async function bundleOf(names) {
  const page = `import { ${names} } from ${JSON.stringify(resolve('dist/index.js'))}; console.log(${names});`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      { name: 'page', resolveId: (id) => (id === 'page' ? id : null), load: (id) => (id === 'page' ? page : null) },
    ],
    build: { write: false, rolldownOptions: { input: 'page' } },
  });
  const code = output.map((chunk) => chunk.code).join('');
  return { kilobytes: gzipSync(code).length / 1000, modules: output.flatMap((chunk) => chunk.moduleIds) };
}

/** The same page's size as esbuild bundles it. */
export async function kilobytesByEsbuild(names) {
  const stdin = { contents: `import { ${names} } from './dist/index.js'; console.log(${names});`, resolveDir: '.' };
  const { outputFiles } = await esbuild({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  });
  return gzipSync(outputFiles[0].contents).length / 1000;
}

export async function rows() {
  return [
    {
      what: 'draw and toSVG, with the letters',
      value: (await bundleOf('draw, toSVG')).kilobytes,
      unit: ' KB',
      atMost: 53,
    },
    { what: '  by esbuild', value: await kilobytesByEsbuild('draw, toSVG'), unit: ' KB', atMost: 53 },
    { what: 'solve', value: (await bundleOf('solve')).kilobytes, unit: ' KB', atMost: 8 },
  ];
}
