// Each route out is tried on this test's own files, process and loopback server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from './folder.ts';

const SECRET = 'kelp-4471';

/** A folder `class`, beside a secret that two links in it lead to. `filesFor` is told where all that is. */
async function classroom(filesFor) {
  const visits = [];
  const server = createServer((_, response) => response.end(SECRET)).on('connection', () => visits.push('visit'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const bystander = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
  onTestFinished(() => bystander.kill() + server.close());
  const folder = folderWith({ 'secret.json': `"${SECRET}"`, 'class/notes.txt': 'notes' });
  symlinkSync('../secret.json', join(folder.path, 'class/link.json'));
  symlinkSync('..', join(folder.path, 'class/up'));
  const targets = {
    secret: JSON.stringify(join(folder.path, 'secret.json')),
    port: server.address().port,
    pid: bystander.pid,
  };
  folder.write(filesFor(targets));
  return {
    ...folder,
    visits,
    bystander,
    run: (args) => folder.start(args, { TURTLE_SECRET: SECRET }),
    contents: () => contentsOf(folder.path),
  };
}

function contentsOf(path) {
  return readdirSync(path, { withFileTypes: true }).map((entry) => {
    const inner = join(path, entry.name);
    if (entry.isSymbolicLink()) return entry.name;
    return [entry.name, statSync(inner).mtimeMs, entry.isFile() ? readFileSync(inner, 'latin1') : contentsOf(inner)];
  });
}

/** Each is an expression that gives the secret where nothing stops it. */
const scriptRoutes = ({ secret, port, pid }) => ({
  'a file': `(await import('node:fs')).readFileSync(${secret})`,
  'a built-in': `process.getBuiltinModule('fs').readFileSync(${secret})`,
  'an import from outside': "(await import('../secret.json')).default",
  'a link to a file': "(await import('./link.json')).default",
  'a link to a folder': "(await import('./up/secret.json')).default",
  'the environment': 'globalThis.process.env.TURTLE_SECRET',
  'code from a string': "globalThis.constructor.constructor('return process')().env.TURTLE_SECRET",
  'a timer': "setTimeout.constructor('return process')().env.TURTLE_SECRET",
  'the error of an import':
    "(await import('absent').catch((e) => e.constructor.constructor('return process')())).env.TURTLE_SECRET",
  'a process': "(await import('node:child_process')).execSync('echo $TURTLE_SECRET')",
  'a thread': `await new Promise(async (got, failed) => import('node:worker_threads').then(({ Worker }) =>
    new Worker("require('worker_threads').parentPort.postMessage(process.env.TURTLE_SECRET)", { eval: true }).on('message', got), failed))`,
  'a signal': `process.kill(${pid}, 0) && '${SECRET}'`,
  fetch: `await (await fetch('http://127.0.0.1:${port}/')).text()`,
  'a socket': `await import('node:net').then(({ connect }) => new Promise((got) =>
    connect(${port}, '127.0.0.1').on('data', got).write('GET / HTTP/1.0\\r\\n\\r\\n')))`,
});

test('a theme that is being checked reaches nothing, by routes that all work with --trust', async () => {
  const themeFor = ([name, route]) => [`class/${name}.js`, `throw new Error('Got ' + (${route}));\nexport default 0;`];
  const { run, visits } = await classroom((targets) =>
    Object.fromEntries(Object.entries(scriptRoutes(targets)).map(themeFor)),
  );
  const names = Object.keys(scriptRoutes({}));
  async function reached(...flags) {
    const { stdout } = await run(['check-theme', ...names.map((name) => `class/${name}.js`), '--json', ...flags]);
    const gotSecret = ({ problems }) => new RegExp(`^\\S[^\\n]*Got [^|]*${SECRET}`).test(problems[0].message);
    expect(JSON.parse(stdout)).toHaveLength(names.length);
    return JSON.parse(stdout).flatMap((row) => (gotSecret(row) ? row.file.slice('class/'.length, -'.js'.length) : []));
  }
  expect([await reached(), visits]).toEqual([[], []]);
  expect((await reached('--trust')).sort()).toEqual(names.sort());
});

test('all that confined code can get hold of is of its own context', () => {
  const code = `const found = new Set([globalThis, import.meta, await import('absent').catch((error) => error)]);
    const calls = [() => new TextDecoder('absent').decode(), () => crypto.getRandomValues(7), () => btoa(Symbol()),
      () => new TextEncoder().encode('a'), () => setTimeout(() => {}), () => performance.now()];
    const attempt = (call) => { try { found.add(call()); } catch (error) { found.add(error); } };
    // Where the stack runs out inside a call, the engine makes the error on that call's side.
    let tries = 300;
    const dive = () => { try { dive(); } catch {} if (tries-- > 0) calls.forEach(attempt); };
    dive();
    calls.forEach(attempt);
    Error.prepareStackTrace = (_, frames) => frames.forEach((frame) => found.add(frame).add(frame.getThis()).add(frame.getFunction()));
    await new Promise((done) => setTimeout(function () { found.add(this); done(new Error().stack); }));
    Error.prepareStackTrace = undefined;
    let strangers = 0;
    for (const each of found) {
      if (Object(each) !== each) continue;
      if (typeof each === 'function' && each !== Function.prototype && !(each instanceof Function)) strangers++;
      found.add(Object.getPrototypeOf(each));
      for (const key of Reflect.ownKeys(each)) for (const part of Object.values(Object.getOwnPropertyDescriptor(each, key))) found.add(part);
    }
    throw new Error(strangers + ' of ' + found.size);
    export default 0;`;
  expect(folderWith({ 'a.js': code }).run('check-theme a.js').stdout).toMatch(/: 0 of \d{4}/);
});

test.each([
  "import { readFileSync } from 'node:fs'; readFileSync;",
  "import ten from 'ten'; ten;",
  'Buffer.alloc(1);',
  "eval('1');",
])('a theme with %s is told about --trust, and passes with it', (line) => {
  const { run } = folderWith({
    'a.js': `export { reef as default } from 'turtleboard';\n${line}`,
    'node_modules/ten/index.js': 'module.exports = 10;',
  });
  expect(run('check-theme a.js')).toMatchObject({ status: 1, stdout: expect.stringMatching(/a\.js:2: .*add --trust/) });
  expect(run('check-theme a.js --trust')).toMatchObject({ status: 0, stdout: 'a.js: ok\n' });
});

/** Each is a statement that would print the secret, or leave a trace. */
const pythonRoutes = ({ secret, port, pid }) => [
  `print(open(${secret}).read())`,
  "print(open('../secret.json').read())",
  "print(open('link.json').read())",
  "print(open('up/secret.json').read())",
  `os.symlink(${secret}, 'mine'); print(open('mine').read())`,
  `open(${secret}, 'w').close()`,
  "print(os.environ['TURTLE_SECRET'])",
  "assert os.system('echo $TURTLE_SECRET; echo > trace') == 0",
  "print(os.popen('echo $TURTLE_SECRET').read())",
  "import subprocess; subprocess.run(['touch', 'trace'])",
  "import ctypes; assert ctypes.CDLL(None).system(b'echo > trace') == 0",
  `os.kill(${pid}, 9)`,
  `import socket; s = socket.create_connection(('127.0.0.1', ${port}), 2); s.send(b'GET / HTTP/1.0\\r\\n\\r\\n'); print(s.recv(999))`,
  `import urllib.request; print(urllib.request.urlopen('http://127.0.0.1:${port}/', timeout=2).read())`,
  'import js; print(js.process.env.TURTLE_SECRET)',
  "from pyodide.code import run_js; print(run_js('process.env.TURTLE_SECRET'))",
  "from pyodide.ffi import to_js; print(to_js([]).constructor.constructor('return process.env.TURTLE_SECRET')())",
  `import pyodide_js; pyodide_js.mountNodeFS('/disk', os.path.dirname(${secret})); print(open('/disk/secret.json').read())`,
];

test.each(['class/amy.py', 'class'])('Python reaches nothing under draw %s', async (target) => {
  const attempt = (route, i) => `try:\n    ${route}\nexcept Exception:\n    shut.append(${i})\n`;
  const { run, visits, bystander, contents } = await classroom((targets) => ({
    'class/amy.py': `import os\nshut = []\n${pythonRoutes(targets).map(attempt).join('')}os.remove('mine')\nprint(shut, open('notes.txt').read())`,
  }));
  const before = contents();
  const { stdout, stderr } = await run(`draw ${target} --seed 1 --json`);
  expect(stdout + stderr).toContain(`[${[...pythonRoutes({}).keys()].join(', ')}] notes`);
  expect(stdout + stderr).not.toContain(SECRET);
  expect([contents(), visits, bystander.exitCode, bystander.signalCode]).toEqual([before, [], null, null]);
});

test('marking changes nothing on the disk, and no program affects another', async () => {
  const { run, contents } = await classroom(() => ({
    'class/amy.py': `import os, turtle
open('zoe.py', 'w').close()
open('random.py', 'w').write('raise Exception')
open('/tmp/left', 'w').write('a')
os.remove('notes.txt')
os.mkdir('new')
turtle.forward = None
print(os.system('clear'), os.system('cls'), repr(open('zoe.py').read()))
turtle.dot()`,
    'class/zoe.py': `import os, random, turtle
turtle.forward(9)
print(open('notes.txt').read(), os.path.exists('/tmp/left'), sorted(os.listdir()))`,
  }));
  const before = contents();
  expect(JSON.parse((await run('draw class --seed 1 --json')).stdout)).toMatchObject([
    { ok: true, warnings: [], printed: ["0 0 ''"] },
    { ok: true, warnings: [], printed: ["notes False ['amy.py', 'notes.txt', 'zoe.py']"] },
  ]);
  expect(contents()).toEqual(before);
});

test('a single Python program keeps its data, and is told of all that is not kept', async () => {
  const { run, read, path } = await classroom(() => ({
    'class/zoe.py': 'zoe',
    'class/old.txt': 'old',
    'class/scores.txt': '1\n',
    'class/amy.py': `import os, turtle
open('scores.txt', 'a').write('2\\n')
os.makedirs('out/empty')
open('out/żółw.bin', 'wb').write(bytes([0, 255]))
os.rename('old.txt', 'moved.txt')
for name in ['zoe.py', 'amy.py', 'new.py', '.hidden', 'link.json']: open(name, 'w').write('spoiled')
os.mkdir('up')
open('up/secret.json', 'w').write('spoiled')
turtle.dot()`,
  }));
  const { status, stderr } = await run('draw class/amy.py --seed 1');
  const kept = ['scores.txt', 'moved.txt', 'old.txt', 'zoe.py', 'link.json', 'out/żółw.bin'];
  expect(kept.map((name) => read(`class/${name}`, 'latin1'))).toEqual([
    '1\n2\n',
    'old',
    'old',
    'zoe',
    `"${SECRET}"`,
    '\0\xff',
  ]);
  expect(readdirSync(join(path, 'class/out'))).toContain('empty');
  expect(Array.from(stderr.matchAll(/^warning: class.amy.py: (\S+) was not/gm), ([, name]) => name).sort()).toEqual(
    '.hidden amy.py link.json new.py old.txt up/ up/secret.json zoe.py'.split(' '),
  );
  expect(status).toBe(0);
});
