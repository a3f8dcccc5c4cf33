import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, expectRefusal, folderWith } from './folder.ts';

test('a file is run with its seed, its input and the files beside it', () => {
  const program = `import random, shapes
print(random.randint(1, 1000), input('Name? '), input(), open('word.txt').read(), 'café')
shapes.spot()
print('\\x1b[2J\\x1b[31mred\\x07')
for i in range(20000): print('line', i)`;
  const folder = folderWith({
    'own/a.py': `\ufeff${program.replaceAll('\n', '\r\n')}`,
    'own/shapes.py': "import turtle\ndef spot():\n    turtle.dot(20, '#123456')",
    'own/word.txt': 'kelp',
  });
  const { status, stdout, stderr } = folder.run('draw own/a.py --seed 7 -o a.svg --json', 'Zoë\r\nlast');
  expect(stderr).toMatch(/^Name\? .*332 Zoë last kelp café\nred \nline 0\n.*too much was printed.*line 19999\n$/s);
  expect(stderr.length).toBeLessThan(23_000);
  expect([status, JSON.parse(stdout).format]).toEqual([0, 2]);
  expect(folder.read('a.svg')).toContain('#123456');
  expect(() => folder.read('own/__pycache__')).toThrow('ENOENT');
});

test('Python reads its own source, and refuses what CPython refuses', () => {
  const turtleInPolish = Buffer.from("import turtle\nturtle.dot()\nprint('\xaf\xf3\xb3w')", 'latin1');
  const { stdout } = folderWith({
    '1.py': Buffer.concat([Buffer.from('# coding: cp1250\r\n'), turtleInPolish]),
    '2.py': turtleInPolish,
    '3.py': Buffer.from('\ufeffprint(1)', 'utf16le'),
    '4.py': '# coding: klingon\n',
    '5.py': '# coding: cp1250\nx = 1 / 0',
  }).run('draw . --seed 1 --json');
  expect(JSON.parse(stdout).map(({ printed, error }) => error?.message ?? printed[0])).toEqual([
    'Żółw',
    expect.stringMatching(/2.py:3: SyntaxError: .*(utf-8|UTF-8).*Save the file as UTF-8/s),
    expect.stringMatching(/SyntaxError: Non-UTF-8 code starting with '\\xff'.*Save the file as UTF-8/s),
    expect.stringMatching(/SyntaxError: .*encoding.*klingon/),
    expect.stringMatching(/5.py:2: ZeroDivisionError.*2 \| x = 1 \/ 0/s),
  ]);
});

test('files count towards the limits, recursion goes deep, and a command fails', () => {
  const cached = (depth) => `import functools, sys, turtle
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def down(n): return n and 1 + down(n - 1)
turtle.dot()
print(down(${depth}))`;
  const { stdout } = folderWith({
    '1.py': "for i in range(15):\n    open(f'/tmp/{i}', 'wb').write(bytes(100_000_000))",
    '2.py': cached(6000),
    '3.py': cached(900_000),
    '4.py': "import os, turtle\nturtle.dot()\nprint(os.system('pause') != 0)",
  }).run('draw . --seed 1 --json');
  expect(JSON.parse(stdout)).toMatchObject([
    { error: { code: 'too-large', message: expect.stringMatching(/1.py:2: .*at most 256 MB/s) } },
    { ok: true, printed: ['6000'] },
    { error: { message: expect.stringContaining('RecursionError') }, printed: [] },
    { ok: true, printed: ['True'], warnings: [expect.stringContaining("os.system('pause') was not run")] },
  ]);
});

test('a GIF with nothing to play says why', () => {
  const folder = folderWith({ 'a.py': 'from turtle import *\ntracer(0)\ncircle(20)\nupdate()' });
  expect(folder.run('draw a.py --seed 1 -o a.gif').stdout).toMatch(/^The picture appears all at once.*tracer\(0\)/);
});

test('a silent pipe ends at the limit, and the fault has its line, its callers and the seed', async () => {
  const folder = folderWith({ 'a.py': 'import b\n\nb.ask()', 'b.py': 'def ask():\n    int(input())' });
  const child = spawn(process.execPath, [CLI, ...'draw a.py --timeout 2 -o a.png'.split(' ')], { cwd: folder.path });
  onTestFinished(() => void child.kill());
  const [out, err, [status]] = await Promise.all([child.stdout.toArray(), child.stderr.toArray(), once(child, 'exit')]);
  expect(out.join('')).toMatch(/^Seed (\d+)\. For this picture again, add --seed \1\n$/);
  expect(err.join('')).toMatch(
    /^error: b.py:2: .*waited for 2 s.*\n\n {2}2 \| int\(input\(\)\)\n {2}called from a.py:3\n$/,
  );
  expect([status, folder.names()]).toEqual([2, ['a.py', 'b.py']]);
});

test.each(['draw class', 'mark class'])(
  '%s takes a silent pipe for no input, even with a short limit',
  async (words) => {
    const folder = folderWith({ 'class/a.py': 'int(input())', 'class/b.py': 'int(input())' });
    const child = spawn(process.execPath, [CLI, ...`${words} --timeout 1`.split(' ')], { cwd: folder.path });
    onTestFinished(() => void child.kill());
    const [out, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
    expect(out.join('')).toContain('To answer their questions, add < answers.txt');
    expect(out.join('')).not.toContain('waited');
    expect(status).toBe(1);
  },
);

test('no program in a folder stops the rest, and each has a page', () => {
  const folder = folderWith({
    'class/1-stuck.py': "print('adding')\nsum(range(10**12))",
    'class/2-greedy.py': 'kept = bytearray(1_100_000_000)',
    'class/3/main.py':
      'import random, turtle\nfrom parts import size\nturtle.dot(size)\nprint(random.randint(1, 1000), input())\nfoward(1)',
    'class/3/parts.py': 'size = 20',
    'class/10-good.py': 'import random\nfor i in range(99): print(i)\nprint(random.randint(1, 1000), input())',
    'class/4/task.py.txt': '',
    'class/5.zip': '',
    'class/6/essay.docx': '',
    'class/answers.txt': '',
    'class/11-large.py': '#'.repeat(2 ** 20 + 1),
  });
  const { status, stdout, stderr } = folder.run('draw class --seed 7 --timeout 2 -o marking.pdf --json', 'yes\n');
  const fault = (code, message) => ({ ok: false, error: { code, message: expect.stringMatching(message) } });
  expect(JSON.parse(stdout)).toMatchObject([
    { ...fault('timed-out', /1-stuck.py: Stopped.* 2 s/), printed: ['adding'] },
    fault('too-large', /2-greedy.py:1: MemoryError.*1024 MB/),
    { ...fault('bad-program', /main.py:5: NameError/), printed: ['332 yes'] },
    fault('not-run', /task.py.txt is not run/),
    fault('not-run', /5.zip: the zip is damaged/),
    fault('not-run', /only essay.docx/),
    { ok: true, error: null, seed: '7', printed: [...Array.from({ length: 11 }, (_, i) => `${88 + i}`), '332 yes'] },
    fault('not-run', /1 MB/),
  ]);
  expect(stderr).toMatch(/Left out.*parts.py.*\[7\/8\] class.10-good.py: ok.*1 of 8 programs ok/s);
  expect(stderr).toMatch(
    /ok, 1 of them with a warning.\nSaved marking.pdf\nwarning: .*have no row: class.answers.txt\n/,
  );
  expect(folder.read('marking.pdf', 'latin1').match(/MediaBox \[0 0 595 842\]/g)).toHaveLength(8);
  expect(status).toBe(1);
});

test('drawPython works in a script that Node was given as text, and lets it end', () => {
  const script = `
    import { toSVG, TurtleboardError } from 'turtleboard';
    import { drawPython } from 'turtleboard/python';
    let printed = '';
    const source = 'import random, turtle\\nturtle.dot(9, input())\\nprint(random.randint(1, 1000))';
    const [drawing, error] = await Promise.all([
      drawPython(source, { seed: 7, input: '#123456\\n', onOutput: (text) => { printed += text; } }),
      drawPython('print("shown")\\n1 / 0').catch((error) => error),
    ]);
    console.log(JSON.stringify([toSVG(drawing), printed, error instanceof TurtleboardError, error.message]));`;
  const options = { encoding: 'utf8', timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], options);
  expect([status, stderr, stdout.slice(0, 6)]).toEqual([0, '', 'shown\n']);
  expect(JSON.parse(stdout.slice(6))).toEqual([
    expect.stringContaining('#123456'),
    '332\n',
    true,
    'program.py:2: ZeroDivisionError: division by zero\n\n  2 | 1 / 0',
  ]);
});

test.each([
  ['draw gone.py', 'there is no such file'],
  ['draw a.py --timeout soon', '--timeout must be a number'],
  ['draw a.py --watch', 'Add -o FILE'],
  ['draw a.ts --seed 7', '--seed is for a Python program'],
  ['draw . -o marking.png', 'must end in .html, .csv or .pdf'],
  ['draw . -o marking.pdf --watch', '--watch is for one file'],
  ['draw empty', 'There is no .py file in empty'],
  ['game --theme a.py', 'The program has no play_game'],
  ['check-theme a.py', 'A Python program is run by turtleboard draw'],
])('%s is refused', (args, cause) => {
  expectRefusal(folderWith({ 'a.py': '', 'a.ts': '', 'empty/notes.txt': '' }).run(args), cause);
});
