import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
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
  expectRefusal(run('site mine'), 'its own index.html');
  expectRefusal(run('site a-file'), 'not a folder');
  expect([read('mine/index.html'), names()]).toEqual(['mine', ['a-file', 'mine', 'new']]);
});

test("site leaves a project's own LICENSE and .nojekyll, and brings its license under another name", () => {
  const { run, read } = folderWith({ LICENSE: 'mine', '.nojekyll': 'mine too' });
  expect([run('site .').status, run('site .').status]).toEqual([0, 0]);
  expect([read('LICENSE'), read('.nojekyll')]).toEqual(['mine', 'mine too']);
  expect(read('LICENSE-turtleboard.txt')).toContain('MIT License');
});

test.each(['THIRD-PARTY.md', 'pyodide/pyodide.js'])('site writes nothing into a folder with its own %s', (name) => {
  const { run, read, names } = folderWith({ [name]: 'mine' });
  expectRefusal(run('site .'), `its own ${name}`);
  expect([read(name), names().length]).toEqual(['mine', 1]);
});

test('site replaces what an earlier run wrote, whatever its line endings, unless it has been edited', () => {
  const listed = `${createHash('sha256').update('old\n').digest('hex')} index.html\r\n`;
  const { run, read, path } = folderWith({ 'index.html': 'old\r\n', '.turtleboard-site': listed });
  expect(run('site .').status).toBe(0);
  const edited = read('index.html').replace('</head>', '<!-- mine --></head>');
  writeFileSync(join(path, 'index.html'), edited);
  expectRefusal(run('site .'), 'its own index.html');
  expect(read('index.html')).toBe(edited);
});

test('site brings up to date a site that has no list of its files, as 1.1 wrote it', () => {
  const old = {
    'index.html': '<meta name="generator" content="Turtleboard" />',
    'THIRD-PARTY.md': '# Licenses\n\n## Nunito (OFL-1.1)\n',
    'pyodide/LICENSE': 'These files are Pyodide 1, unchanged.',
    'pyodide/pyodide.js': 'old',
  };
  const { run, read } = folderWith(old);
  expect(run('site .').status).toBe(0);
  for (const [name, text] of Object.entries(old)) expect(read(name), name).not.toBe(text);
});
