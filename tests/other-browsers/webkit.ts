import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { findProgram } from '../../scripts/browser.js';

const ENTER = '\uE007';

/** A driver, as `visit.ts` describes it: WebKitGTK's own small browser, on a screen that no one sees. */
export async function startWebKit({ width, height }) {
  const port = await freePort();
  const command = [
    '-a',
    '-s',
    `-screen 0 ${width + 200}x${height + 200}x24`,
    findProgram('WebKitWebDriver'),
    `--port=${port}`,
  ];
  // A group of its own, so that the screen, the driver and the browser end together.
  const group = spawn(findProgram('xvfb-run'), command, { detached: true, stdio: 'ignore' });
  const end = () => process.kill(-group.pid);
  process.once('exit', end);

  async function ask(path, body, method = body ? 'POST' : 'GET') {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(100_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => ask('/status'), { timeout: 30_000 });
  const { sessionId } = await ask('/session', { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } });
  const session = (path, ...rest) => ask(`/session/${sessionId}${path}`, ...rest);
  const evaluate = (source) => session('/execute/sync', { script: `return ${source}`, args: [] });
  const act = (type, actions) => session('/actions', { actions: [{ type, id: type, actions }] });

  const [across, down] = await evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
  await session('/window/rect', { width: width + across, height: height + down });
  return {
    goTo: (url) => session('/url', { url }),
    evaluate,
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
      ]),
    type: (text) =>
      act(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await session('/screenshot'), 'base64'),
    async close() {
      process.off('exit', end);
      await session('', undefined, 'DELETE').finally(end);
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
