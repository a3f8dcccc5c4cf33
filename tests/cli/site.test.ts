import { get } from 'node:http';
import { expect, test } from 'vitest';
import { CLI, expectRefusal, folderWith } from './folder.ts';
import { startServing } from './serving.ts';

/** Asks for the path as it is written: fetch would tidy it first. */
const statusOf = (address, path) =>
  new Promise((resolve, reject) =>
    get(address, { path }, (answer) => resolve(answer.resume().statusCode)).on('error', reject),
  );

test('serve serves the site on loopback, and nothing outside it', async () => {
  const address = await startServing(CLI);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const script = /src="\.\/([^"]+\.js)"/.exec(await (await fetch(address)).text())[1];
  expect((await fetch(address + script)).headers.get('content-type')).toContain('javascript');
  expect(await statusOf(address, '/pyodide/pyodide.js')).toBe(200);
  const outside = [
    '/../cli.js',
    '/%2e%2e/cli.js',
    '/..%2f..%2fpackage.json',
    '/..\\cli.js',
    '/assets/../../cli.js',
    '/pyodide/../../cli.js',
    '/pyodide/package.json',
    '/%00',
    '/%',
    '/constructor',
    '/__proto__',
  ];
  expect(await Promise.all(outside.map((path) => statusOf(address, path)))).toEqual(outside.map(() => 404));
  const headers = { range: 'bytes=50-10' };
  for (const path of ['', 'pyodide/pyodide.js']) expect((await fetch(address + path, { headers })).status).toBe(200);
  expect(await statusOf(address, '/')).toBe(200);
});

test('serve says so when its port is taken, or is no port', async () => {
  const { port } = new URL(await startServing(CLI));
  expectRefusal(folderWith().run(`serve --port ${port}`), `Port ${port} is taken`);
  expectRefusal(folderWith().run('serve --port 65536'), '65535');
});

test('site writes the site, again over its own, and never over another', () => {
  const { run, read, names } = folderWith({ 'mine/index.html': 'mine', 'a-file': '' });
  expect([run('site new/deep').status, run('site new/deep').status]).toEqual([0, 0]);
  expect([read('new/deep/index.html'), read('new/deep/.nojekyll')]).toEqual([
    expect.stringContaining('Turtleboard'),
    '',
  ]);
  expect(read('new/deep/pyodide/pyodide.js')).toContain('loadPyodide');
  expect(read('new/deep/pyodide/LICENSE')).toContain('Mozilla Public License');
  expectRefusal(run('site mine'), 'index.html of its own');
  expectRefusal(run('site a-file'), 'not a folder');
  expect([read('mine/index.html'), names()]).toEqual(['mine', ['a-file', 'mine', 'new']]);
});
