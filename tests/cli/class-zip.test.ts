import { expect, test } from 'vitest';
import { zipOf } from '../marking/zip.ts';
import { expectRefusal, folderWith } from './folder.ts';

test('Python in a zip imports and opens the files beside it, and those of --with, but no others', () => {
  const task = `import os, course
from kit import pens
print(course.name, pens.width, open('data/words.txt').read(), os.path.exists('../ben'))
pens.draw()`;
  const ada = { 'task.py': task, 'kit/pens.py': 'width = 3\ndraw = lambda: 1 / 0', 'data/words.txt': 'kelp' };
  const folder = folderWith({
    'course.py': "name = 'ours'",
    'class.zip': zipOf({
      'ada/work.zip': zipOf({ ...ada, 'course.py': "name = 'hers'" }),
      'ben/task.txt': '',
      'cy.pdf': '',
    }),
  });
  const { stdout, status } = folder.run('draw class.zip --with course.py --seed 1 --json');
  expect(JSON.parse(stdout)).toMatchObject([
    {
      file: 'class.zip/ada/work.zip/task.py',
      printed: ['ours 3 kelp False'],
      error: { message: expect.stringMatching(/^kit\/pens.py:2: ZeroDivisionError/) },
    },
    { file: 'class.zip/ben', error: { code: 'not-run' } },
    { file: 'class.zip/cy.pdf', ok: false, error: { code: 'not-run' } },
  ]);
  expect([status, folder.names()]).toEqual([1, ['class.zip', 'course.py']]);
});

test.each([
  ['confined', [], /^theme.js:1: .*add --trust/],
  ['trusted', ['--trust'], /^theme.js:1: string$/m],
])('a %s script in a zip imports the files beside it, and those of --with', (_, flags, fromNode) => {
  const { run } = folderWith({
    'course.js': "export { reef } from 'turtleboard';",
    'class.zip': zipOf({
      'ada_41_91_theme.ts': "import { reef } from './shapes';\nexport default reef;",
      'ada_41_92_shapes.ts': "export { reef } from './course.js';",
      'ben_42_93_theme.ts': "export { default } from '../course.js';",
      'cy_43_94_theme.js': "throw new Error(typeof (await import('node:os')).EOL);\nexport default 0;",
    }),
  });
  const rows = JSON.parse(run(['check-theme', 'class.zip', '--with', 'course.js', '--json', ...flags]).stdout);
  expect(rows.map(({ problems }) => problems[0]?.message)).toEqual([
    undefined,
    expect.stringContaining('Unpack the zip'),
    expect.stringMatching(fromNode),
  ]);
});

test('--with is refused for one program', () => {
  expectRefusal(folderWith({ 'a.py': '' }).run('draw a.py --with b.py'), '--with is for a folder or a zip');
});
