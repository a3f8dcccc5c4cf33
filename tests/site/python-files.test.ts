import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { outcomeIn } from '../../src/run/browser/sandbox.ts';
import { pathsNeeded } from '../../src/run/files/imports.ts';
import { freeName, isPython } from '../../src/site/code-files/code-file.ts';
import { gather } from '../../src/site/code-files/gather.ts';
import { isInOtherLanguage, mainFileOf } from '../../src/site/code-files/main-file.ts';
import { readCodeFile } from '../../src/site/code-files/read-code-file.ts';
import { toDownload } from '../../src/site/pages/studio/files/download-files.ts';
import { withFreeNames } from '../../src/site/pages/studio/files/new-drafts.ts';
import { workspaceOf } from '../../src/site/pages/studio/files/workspace.ts';
import { drafts } from '../../src/site/storage/drafts-collection.ts';

const filesOf = (codes) => Object.entries(codes).map(([name, code]) => ({ name, code }));

test.each([
  ['import a', ['a.py']],
  ['import a as x, b,c  # , d', ['a.py', 'b.py', 'c.py']],
  ['from a import b, c', ['a.py']],
  ['if x:\n    import größe; import b', ['größe.py', 'b.py']],
  ['# import a\nprint("import b", \'import c\')\n"""\nimport d\n"""\nreimport = 1', []],
])('%j imports %j', (code, paths) => {
  expect(pathsNeeded({ name: 'main.py', code })).toEqual(paths);
});

test('a Python draft imports Python drafts by their exact names, and leaves the rest to Python', () => {
  const files = filesOf({ 'main.py': 'import math, My_Shapes, star', 'My Shapes.py': '', 'Star.py': '', math: '' });
  const { content, advice } = toDownload(gather(files[0], files, 'drafts'));
  expect(Object.keys(unzipSync(content))).toEqual(['main.py', 'My_Shapes.py']);
  expect(advice).toContain('npx turtleboard draw main.py');
  expect(mainFileOf([files[1], files[0]])).toBe(files[0]);
});

test('JavaScript cannot import a Python draft', () => {
  const files = filesOf({ main: "import './shapes.py';", 'shapes.py': '' });
  expect(gather(files[0], files, 'drafts')).toHaveLength(1);
});

test('when a name is taken, the imports of the files that came with it still give the old name', () => {
  const code = 'import math, shapes\nimport shapes as s\nfrom shapes import shapes\n# import shapes';
  expect(withFreeNames(filesOf({ 'main.py': code, 'shapes.py': '' }), filesOf({ 'shapes.py': '', main: '' }))).toEqual(
    filesOf({
      'main.py': 'import math, shapes_2 as shapes\nimport shapes_2 as s\nfrom shapes_2 import shapes\n# import shapes',
      'shapes 2.py': '',
    }),
  );
});

test('a name that is cut short or copied stays Python', async () => {
  const long = await readCodeFile(new File([''], `${'a'.repeat(100)}.PY`));
  const names = [long.name, freeName(long.name, [long])];
  expect(names.map((name) => isPython({ name }) && name.length <= 80)).toEqual([true, true]);
  expect(drafts.onClash({ code: 'a' }, { id: 'b', name: 'star.py', code: 'b' }).name).toBe('star (copy).py');
});

test('a Python file is read in the encoding that it names, and then names UTF-8', async () => {
  const read = (text) => readCodeFile(new File([Buffer.from(text, 'latin1')], 'a.py'));
  expect((await read('#!/bin/python\r\n# -*- coding: cp1250 -*-\r\n\xaf\xf3\xb3w')).code).toBe(
    '#!/bin/python\n# -*- coding: utf-8 -*-\nŻółw',
  );
  expect((await read('# coding: latin-1\n\xe9')).code).toBe('# coding: utf-8\né');
  await expect(read('# coding: cp437\n')).rejects.toThrow('a.py is saved as cp437');
});

test("a link's Python is kept from the drafts only if it would import one", () => {
  const opening = { files: filesOf({ 'main.py': 'import math, diary' }), unsaved: 'link' };
  expect(workspaceOf(opening, []).lacking).toBeUndefined();
  expect(workspaceOf(opening, filesOf({ 'diary.py': '' })).lacking).toBe('diary.py');
});

test('an error outlasts a drawing that the page refuses', () => {
  const error = { code: 'bad-program', message: 'NameError', line: 3 };
  expect(outcomeIn(JSON.stringify({ kind: 'program', drawing: {}, error }))).toEqual({ kind: 'failed', error });
});

test('a draft named for a module that Python has loaded is no part of a program, and renames no import', () => {
  const code = 'import turtle, wave\nfrom random import randint';
  const files = filesOf({ 'main.py': code, 'turtle.py': '', 'random.py': '', 'wave.py': '' });
  expect(gather(files[0], files, 'drafts').map(({ file }) => file.name)).toEqual(['main.py', 'wave.py']);
  expect(mainFileOf(files.toReversed())).toBe(files[0]);
  expect(withFreeNames(files.slice(0, 3), files.slice(1))[0].code).toBe(code);
});

test.each([
  ['Star', 'from turtle import*\nfd(9)', true],
  ['Star', '# A square\r\nimport turtle as tu\r\n', true],
  ['Star', 'import turtle\nexport default (t) => t.dot(9);', false],
  ['Star', "import random from './random.ts'\nt.dot(9)", false],
  ['Star', '/*\ndef square(t):\n*/\nt.dot(9);', false],
  ['Star.py', 'export default (t) => t.dot(9);', true],
  ['Star.py', 'import turtle', false],
])('%s, which is %j, is in the other language: %s', (name, code, expected) => {
  expect(isInOtherLanguage({ name, code })).toBe(expected);
});
