import { basename, relative } from 'node:path';
import { expect, test } from 'vitest';
import { drawPython } from '../src/entries/python.ts';
import { findPrograms, findThemes } from '../src/marking/find.ts';
import { folderWith } from './cli/folder.ts';

test.each([
  [[new Uint8Array()], "needs the program's text"],
  [['', { sed: 7 }], 'Did you mean "seed"?'],
  [['', { seed: Number.NaN }], 'A seed is a number or a text'],
  [['', { input: ['a'] }], 'needs its input in quotes'],
  [['', { onOutput: true }], 'a function for onOutput'],
  [['', { timeout: 30_000 }], 'a timeout in seconds'],
  [['', { timeout: '5' }], 'a timeout in seconds'],
])('drawPython refuses %j', (args, cause) => expect(drawPython(...args)).rejects.toThrow(cause));

test('a folder gives its programs, and not their parts or its clutter', () => {
  const { path } = folderWith({
    'ann/main.py':
      'import os, shapes as s  # , notes\nfrom kit import (\n  pens,  # thin\n  inks,\n)\nimport demo\ndef (',
    'ann/shapes.py': 'from sizes import *',
    'ann/sizes.py': '',
    'ann/notes.py': '',
    'ann/demo.py': "if __name__ == '__main__':\n    pass",
    'ann/kit/__init__.py': '',
    'ann/kit/pens.py': 'from .nibs import fine',
    'ann/kit/inks.py': '',
    'ann/kit/nibs.py': '',
    'bo/a.py': 'import b, turtle',
    'bo/b.py': 'import a',
    'bo/shapes.py': '',
    'bo/turtle.py': '',
    'bo/__pycache__/a.py': '',
    'bo/env/pyvenv.cfg': '',
    'bo/env/bin/activate_this.py': '',
    '__MACOSX/bo/a.py': '',
  });
  const { submissions } = findPrograms(path);
  expect(submissions.map((file) => relative(path, file).replaceAll('\\', '/')).join(' ')).toBe(
    'ann/demo.py ann/main.py ann/notes.py bo/a.py bo/b.py bo/shapes.py bo/turtle.py',
  );
});

test('of two files that import each other, only a main one makes the other its part', () => {
  const { path } = folderWith({
    'a.ts': "import './b.ts';",
    'b.ts': "import './a.ts';",
    'theme.ts': "import './shapes.ts';\nexport default {};",
    'shapes.ts': "import './theme.ts';",
    'main.py': "import pens\nif __name__ == '__main__':\n    pass",
    'pens.py': 'import main',
  });
  const found = [...findThemes([path]).submissions, ...findPrograms(path).submissions];
  expect(found.map((file) => basename(file))).toEqual(['a.ts', 'b.ts', 'theme.ts', 'main.py']);
});
