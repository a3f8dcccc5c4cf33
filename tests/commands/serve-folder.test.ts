import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../src/cli/site-files.ts';
import { folderWith } from './folder.ts';

async function serving(files) {
  const { path } = folderWith(files);
  const serve = await serveFolder(path);
  const opened = [];
  const server = createServer((request, response) => {
    response.on('pipe', (file) => opened.push(file));
    serve(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { path, opened, address: `http://127.0.0.1:${server.address().port}/` };
}

test.each(['bytes=50-10', 'bytes=-5', 'bytes=900-', 'pages'])('Range: %s is given the whole file', async (range) => {
  const { address } = await serving({ 'a.txt': 'turtle'.repeat(20) });
  const answer = await fetch(`${address}a.txt`, { headers: { range } });
  expect([answer.status, await answer.text()]).toEqual([200, 'turtle'.repeat(20)]);
});

test('a cancelled download closes its file', async () => {
  const { address, opened } = await serving({ 'large.bin': Buffer.alloc(2 ** 25) });
  const [answer] = await once(get(`${address}large.bin`), 'response');
  answer.destroy();
  await expect.poll(() => opened[0].closed).toBe(true);
  expect(opened[0].bytesRead).toBeLessThan(2 ** 25);
});

test('a file that has gone fails alone', async () => {
  const { address, path } = await serving({ 'a.txt': 'gone', 'b.txt': 'here' });
  rmSync(join(path, 'a.txt'));
  await expect(fetch(`${address}a.txt`)).rejects.toThrow('fetch failed');
  expect(await (await fetch(`${address}b.txt`)).text()).toBe('here');
});
