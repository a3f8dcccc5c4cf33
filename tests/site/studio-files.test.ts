import { expect, test } from 'vitest';
import { movedLine } from '../../src/editor/trace.ts';
import { gather } from '../../src/site/code-files/gather.ts';
import { downloadName, namedByTitle } from '../../src/site/pages/studio/files/download-files.ts';

test.each([
  ['Empty theme', 'My Sky', '', 'my-sky.ts'],
  ['Coral Reef 2', 'Notes.py', '', 'notes-py.ts'],
  ['Homework', 'My Sky', '', 'homework.ts'],
  ['Empty theme', undefined, '', 'empty-theme.ts'],
  ['Empty theme', 'My Sky', "import './shapes.ts';", 'my-sky.zip'],
  ['Empty theme', 'Shapes', "import './shapes.ts';", 'empty-theme.zip'],
  ['Empty theme', 'My Sky', "import './circle.ts';", 'empty-theme.zip'],
])('the draft %j, with the title %j and the code %j, is downloaded as %s', (name, title, code, expected) => {
  const files = [
    { name, code },
    { name: 'shapes', code: '' },
    { name: 'circle', code: "import './empty-theme.ts';" },
  ];
  expect(downloadName(namedByTitle(gather(files[0], files, 'drafts'), title))).toBe(expected);
});

test.each([
  ['xxabcb', [3, 4, 5, 6]],
  ['abXb', [1, 2, 3, 4]],
  ['abb', [1, 2, undefined, 3]],
  ['xabxcbx', [2, 3, 5, 6]],
  ['', [undefined, undefined, undefined, undefined]],
])('the lines abcb are found in %j', (after, expected) => {
  const codeOf = (letters) => [...letters].join('\n');
  expect([1, 2, 3, 4].map((line) => movedLine(line, codeOf('abcb'), codeOf(after)))).toEqual(expected);
});
