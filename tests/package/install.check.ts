// `npm run check-package`: installs the package as users do, outside the checkout. It builds dist/ afresh.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { drawGame, drawToken, randomGame, reef, toSVG } from 'turtleboard';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { launchBrowser } from '../../scripts/browser.js';
import { ROUTES } from '../../src/site/routes.ts';
import { expectRefusal } from '../cli/folder.ts';
import { startServing } from '../cli/serving.ts';
import { decode, pixelsApart, render } from '../pixels.ts';

const root = mkdtempSync(join(tmpdir(), 'turtleboard-package-'));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const tool = (name) => resolve('node_modules/.bin', name);
const [packed] = JSON.parse(run('.', 'npm', 'pack', '--json', '--pack-destination', root));
const tarball = join(root, packed.filename);
const browser = await launchBrowser();

afterAll(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

/** A plain static server for a folder, until the test ends. */
async function host(folder) {
  const server = createServer(sirv(folder));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function expectWholeSite(address) {
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'response',
    (answer) =>
      (answer.status() >= 400 || !answer.url().includes(address)) &&
      answer.url().startsWith('http') &&
      faults.push(answer.url()),
  );
  for (const { path } of ROUTES) {
    await page.goto('about:blank');
    await page.goto(`${address}#${path}`);
    await page.locator('main :is(canvas, turtle-code .run)').first().waitFor();
  }
  await page.close();
  expect(faults).toEqual([]);
}

test('the tarball holds the build, the manual and the examples, in under 5 MB, and nothing else', () => {
  const paths = packed.files.map(({ path }) => path);
  const others = paths.filter(
    (path) =>
      !/^(docs|examples)\//.test(path) &&
      (!path.startsWith('dist/') || /test|snapshots\/|\.png$/.test(path.replace('hit-test', ''))),
  );
  expect(others.sort()).toEqual(['CHANGELOG.md', 'LICENSE', 'OFL.txt', 'README.md', 'package.json']);
  expect(packed.size).toBeLessThan(5_000_000);
  const linked = paths
    .filter((path) => /^(?!dist\/).*\.md$/.test(path))
    .flatMap((doc) =>
      [...readFileSync(doc, 'utf8').matchAll(/(?:\]\(|<(?:img|source) [^>]*?src(?:set)?=")(?!\w+:)([\w./-]+)/g)].map(
        ([, link]) => posix.join(posix.dirname(doc), link),
      ),
    );
  expect(linked).toContain('docs/inside/speed.md');
  expect(linked.filter((path) => !paths.includes(path))).toEqual([]);
});

test('publint and Are the Types Wrong pass', () => {
  expect(run('.', tool('publint'), tarball, '--strict')).toContain('All good');
  // The package is ES modules alone, which the Nodes that it supports can also require().
  const attw = spawnSync(tool('attw'), [tarball, '--ignore-rules', 'cjs-resolves-to-esm'], { encoding: 'utf8' });
  expect(attw.status, attw.stdout).toBe(0);
});

describe.each([
  ['the tarball', tarball],
  ['git', `git+${pathToFileURL('.')}`],
])('installed from %s', (name, source) => {
  const project = join(root, name);
  const command = join(project, 'node_modules/turtleboard/dist/cli.js');
  const write = (file, text) => writeFileSync(join(project, file), text);

  beforeAll(() => {
    mkdirSync(project);
    write('package.json', '{ "type": "module", "private": true }');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  }, 600_000);

  test('it brings only what the library and the command need', () => {
    const installed = readdirSync(join(project, 'node_modules'));
    expect(Object.keys(manifest.devDependencies).filter((name) => installed.includes(name))).toEqual([]);
  });

  test("the command draws a game, with a student's theme too", () => {
    write('theme.ts', "import { reef, type Theme } from 'turtleboard'; export default reef as Theme;");
    for (const file of ['game.svg', 'game.png'])
      run(
        project,
        join(project, 'node_modules/.bin/turtleboard'),
        'game',
        '--seed',
        '1',
        '--theme',
        'theme.ts',
        '-o',
        file,
      );
    expect(readFileSync(join(project, 'game.svg'), 'utf8')).toBe(toSVG(drawGame(randomGame(1))));
    expect(decode(readFileSync(join(project, 'game.png'))).width).toBe(1250);
  });

  test('serve serves the whole site', async () => expectWholeSite(await startServing(command)));

  test('what site writes works from a subfolder', async () => {
    run(project, process.execPath, command, 'site', 'public/class/9b');
    await expectWholeSite(`${await host(join(project, 'public'))}class/9b/`);
  });

  test('every entry imports, with its types', () => {
    const entries = Object.keys(manifest.exports).filter((entry) => !/\.(json|js)$/.test(entry));
    const imports = entries.map((entry, i) => `import * as entry${i} from 'turtleboard${entry.slice(1)}';`).join('\n');
    write('entries.js', imports);
    run(project, process.execPath, 'entries.js');
    write('entries.ts', `${imports}\n// @ts-expect-error\nentry0.draw((t) => t.forward('far'));`);
    expect(
      run(project, tool('tsc'), '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', 'entries.ts'),
    ).toBe('');
  });

  test('a fresh Vite project draws a token', async () => {
    write(
      'index.html',
      '<!doctype html><div style="width:100px"></div><script type="module" src="./main.js"></script>',
    );
    write(
      'main.js',
      "import { drawToken, reef } from 'turtleboard'; import { mount } from 'turtleboard/canvas'; mount('div', drawToken(reef.tokens[3]));",
    );
    await build({ root: project, configFile: false, logLevel: 'error', publicDir: false });
    const page = await browser.newPage();
    await page.goto(await host(join(project, 'dist')));
    expect(
      pixelsApart(decode(await page.locator('canvas').screenshot()), await render(drawToken(reef.tokens[3]))),
    ).toBe(0);
  });

  test('a fresh Vite project runs an example', async () => {
    write(
      'index.html',
      '<!doctype html><turtle-code><pre>t.dot(80)</pre></turtle-code><script type="module" src="./main.js"></script>',
    );
    write('main.js', "import 'turtleboard/lesson';");
    await build({ root: project, configFile: false, logLevel: 'error', publicDir: false });
    const page = await browser.newPage();
    await page.goto(await host(join(project, 'dist')));
    await page.getByRole('button', { name: 'Run' }).click();
    await expect.poll(() => page.locator('.report').textContent()).toBe('No errors.');
  });

  test('Python says what to install, and runs once that is there', () => {
    write('dot.py', "import turtle\nturtle.dot(20, '#123456')");
    const draw = () =>
      spawnSync(process.execPath, [command, 'draw', 'dot.py', '-o', 'dot.svg'], { cwd: project, encoding: 'utf8' });
    expectRefusal(draw(), 'npm install pyodide');
    const link = join(project, 'node_modules/pyodide');
    symlinkSync(resolve('node_modules/pyodide'), link, 'junction');
    onTestFinished(() => unlinkSync(link));
    expect(draw()).toMatchObject({ status: 0, stderr: '' });
    expect(readFileSync(join(project, 'dot.svg'), 'utf8')).toContain('#123456');
  });
});
