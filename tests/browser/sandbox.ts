import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { sandboxWorker } from '../../src/run/browser/vite-plugin.js';
import { gather, toRun } from '../../src/site/code-files/gather.ts';
import { browser } from './chromium.ts';
import { AMPLE_TIME } from './site.ts';

/** A blank page with a sandbox in it. `probes` lists each address under /probe that its server is asked for. */
export async function openSandbox() {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-sandbox-'));
  const lib = { entry: 'src/run/browser/sandbox.ts', formats: ['es'], fileName: 'sandbox' };
  await build({ configFile: false, logLevel: 'silent', plugins: [sandboxWorker()], build: { lib, outDir: folder } });
  const probes = [];
  const server = createServer(({ url }, response) => {
    if (url.startsWith('/probe')) probes.push(url);
    const [, script] = /^\/a\/folder\/([\w-]+\.js)$/.exec(url) ?? [];
    const type = url === '/a/folder/' ? 'text/html' : 'text/javascript';
    response.writeHead(200, { 'content-type': type, 'access-control-allow-origin': '*' });
    response.end(script ? readFileSync(join(folder, script)) : '');
  });
  server.on('upgrade', ({ url }, socket) => probes.push(url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = `127.0.0.1:${server.address().port}`;
  const page = await browser.newPage();
  await page.goto(`http://${host}/a/folder/`);

  /** From here on, `run` uses a new sandbox with this time limit. */
  const useSandbox = (longestRun) =>
    page.evaluate(`import('./sandbox.js').then(({ Sandbox }) => {
      globalThis.sandbox?.destroy();
      globalThis.sandbox = new Sandbox(${longestRun});
    })`);

  async function run(code, trace = false) {
    const running = ([code, trace]) => sandbox.run(code, { trace }).then(JSON.stringify);
    return JSON.parse(await page.evaluate(running, [code, trace]));
  }

  /** Runs the first of several drafts, given by their names. */
  function runAll(codes, trace = false) {
    const files = Object.entries(codes).map(([name, code]) => ({ name, code }));
    return run(toRun(gather(files[0], files, 'drafts')), trace);
  }

  async function close() {
    await page.close();
    server.close();
    rmSync(folder, { recursive: true });
  }

  await useSandbox(AMPLE_TIME);
  return { page, host, folder, probes, useSandbox, run, runAll, close };
}
