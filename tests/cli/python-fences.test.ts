import { expect, test } from 'vitest';
import { expectRefusal, folderWith } from './folder.ts';

const fence = (keys, code) => `\`\`\`python turtleboard ${keys}\n${code}\n\`\`\`\n`;

test('Python is drawn with its seed, from a block and a file beside the page, and the same each time', () => {
  const code = 'import random, turtle, paint, sizes\nturtle.dot(sizes.BIG, paint.RED)\nprint(random.randint(1, 1000))';
  const page = `\`\`\`python\n# sizes.py\nBIG = 90\n\`\`\`\n\n${fence('', code)}\n${fence('seed=7 animated', code)}`;
  const { run, read } = folderWith({ 'docs/a.md': page, 'docs/paint.py': 'RED = "#ab1234"' });
  // CPython's first numbers for the seeds 42 and 7.
  expect(run('markdown docs --code')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^655\n332\n/),
  });
  expect(read(`docs/${/src="(.*?)"/.exec(read('docs/a.md'))[1]}`)).toMatch(/r="45" fill="#ab1234"/);
  expect(run('markdown docs --code --check').status).toBe(0);
});

test('each fault is at its line of the page, and nothing is written', () => {
  const fences = [
    fence('', 'import turtle\nturtle.foward(1)'),
    fence('', 'x = 1'),
    fence('', 'int(input())'),
    fence('editable', '\nimport paint'),
    fence('editable goal=broken.py', ''),
    fence('editable goal=asks.py', ''),
  ];
  const { run, names } = folderWith({
    'a.md': fences.join(''),
    'paint.py': '',
    'broken.py': '\n1 / 0',
    'asks.py': 'int(input())',
  });
  const refused = run('markdown a.md --code');
  for (const cause of [
    'a.md:3: AttributeError',
    'a.md:5: This code draws nothing',
    'a.md:9: Nobody is there to answer',
    'a.md:13: ModuleNotFoundError',
    'a.md:15: broken.py:2: ZeroDivisionError',
    'asks.py:1: A goal has one picture',
  ]) {
    expectRefusal(refused, cause);
  }
  expect(names()).not.toContain('pictures');
});

test('an editable fence may stop at a question, and loses its picture if it comes to draw nothing', () => {
  const { run, read, write } = folderWith({ 'a.md': fence('editable', 'import turtle\nturtle.dot(9)\nint(input())') });
  expect(run('markdown a.md --code')).toMatchObject({ status: 0, stderr: '' });
  expect(read('a.md')).toContain('<img');
  write({ 'a.md': read('a.md').replace('turtle.dot(9)\nint(input())', '') });
  expect(run('markdown a.md --code')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('Removed'),
  });
  expect(read('a.md')).toBe(fence('editable', 'import turtle\n'));
});
