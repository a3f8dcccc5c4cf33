import { createHash } from 'node:crypto';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findSubmissions } from '../../src/marking/find.ts';
import { LOADED_MODULES } from '../../src/run/files/python-source.ts';
import { answerAbout } from '../../src/run/node/folder.ts';
import { folderWith } from '../cli/folder.ts';
import { zipOf } from './zip.ts';

/** Paths in the options and in the result are from the folder that holds `files`. */
function find(files, { paths = ['.'], prepare, ...options } = {}) {
  const { path } = folderWith(files);
  prepare?.(path);
  const whole = (names) => names?.map((name) => join(path, name));
  const short = (file) => relative(path, file).replaceAll('\\', '/');
  const given = { kind: 'program', ...options, with: whole(options.with), except: whole(options.except) };
  const { submissions, parts, strays } = findSubmissions(whole(paths), given);
  return {
    submissions: submissions.map((each) => ({ ...each, file: short(each.file) })),
    parts: parts.map(short),
    strays: strays.map(short),
  };
}

const inZip = (files, options) => find({ 'class.zip': zipOf(files) }, { paths: ['class.zip'], ...options });
const filesOf = ({ submissions }) => submissions.map(({ file }) => file);
const rowsOf = ({ submissions }) => submissions.map(({ student, cause, program }) => [student, cause ?? program.name]);
const ask = ({ program }, kind, path) => answerAbout(program.files, { kind, path });
const read = (submission, path) =>
  ask(submission, 'read', path) && Buffer.from(ask(submission, 'read', path)).toString();
const says = (words) => expect.stringContaining(words);
const STORED = { level: 0 };
const CODE = 'import turtle\nturtle.forward(100)\n'.repeat(9);
/** From zip -P. */
const LOCKED =
  'UEsDBAoACQAAAO5DIV4GHuE8FQAAAAkAAAAEAAAAYS5weZFCC3xAQM6doO8IAAesaBLtFzjn7lBLBwgGHuE8FQAAAAkAAABQSwECHgMKAAkAAADuQyFeBh7hPBUAAAAJAAAABAAAAAAAAAABAAAApIEAAAAAYS5weVBLBQYAAAAAAQABADIAAABHAAAAAAA=';

/** Rewrites the size that a zip's index gives for its last file. */
function claiming(size, zip) {
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

describe.each([
  ['a folder', find],
  ['a zip', inZip],
  ['a folder in a zip', (files, options) => inZip({ 'Task 1/': files, '__MACOSX/._a': '', 'README.md': '' }, options)],
])('a class in %s', (_, find) => {
  test('from Canvas', () => {
    const found = find({
      'itoben_LATE_4022_98767_Task.PY': '',
      'lovelaceada_4021_98765_task.py': 'import shapes',
      'lovelaceada_4021_98766_shapes-2.py': 'size = 9',
      'lovelaceada_4021_98770_report.pdf': '',
      'ngcy_4023_text.html': '',
      'ngcy_4024_98769_work.zip': zipOf({ 'task.py': '' }),
    });
    expect(rowsOf(found)).toEqual([
      ['itoben', 'Task.PY'],
      ['lovelaceada', 'task.py'],
      ['ngcy_4023', says('only text.html')],
      ['ngcy_4024', 'task.py'],
    ]);
    const [ben, ada] = found.submissions;
    expect(read(ada, 'shapes.py')).toBe('size = 9');
    expect(ask(ben, 'list', '').filter((name) => /shapes|lovelace/.test(name))).toEqual([]);
  });

  test('from Moodle', () => {
    const found = find({
      'Ada Lovelace_4021_assignsubmission_file_/task.py': '',
      'Ada Lovelace_4021_assignsubmission_onlinetext_/onlinetext.html': '',
      'Ben Ito_4022_assignsubmission_onlinetext/onlinetext.html': '',
      'Zoe\u0308 Ng_4023_assignsubmission_file_my task.py': '',
    });
    expect(rowsOf(found)).toEqual([
      ['Ada Lovelace', 'task.py'],
      ['Ben Ito', says('only onlinetext.html')],
      ['Zo\xeb Ng', 'my task.py'],
    ]);
  });

  test('from Blackboard', () => {
    const found = find({
      'Task_1_ada_attempt_2026-03-02-14-05-59.txt': '',
      'Task_1_ada_attempt_2026-03-02-14-05-59_task.py': 'first',
      'Task_1_ada_attempt_2026-03-03-09-00-00.txt': '',
      'Task_1_ada_attempt_2026-03-03-09-00-00_task.py': 'second',
      'Task_1_ben_poging_2026-03-02-15-00-00.txt': '',
    });
    expect(found.submissions.map((each) => [each.student, each.cause ?? read(each, 'task.py')])).toEqual([
      ['ada', 'first'],
      ['ada', 'second'],
      ['ben', says('nothing to run')],
    ]);
  });

  test('from Google Classroom', () => {
    const names = ['Ada Lovelace - task.py', 'Ada Lovelace - notes.pdf', "Ben O'Neil - Task 1.docx", 'task(1).py'];
    expect(rowsOf(find(Object.fromEntries(names.map((name) => [name, '']))))).toEqual([
      ['Ada Lovelace', 'task.py'],
      ["Ben O'Neil", says('only Task 1.docx')],
      ['task(1)', 'task(1).py'],
    ]);
  });

  test('has one row, with the cause, for each student who has nothing to run', () => {
    const spoiled = zipOf({ 'a.py': CODE, 'b.py': CODE }, STORED);
    for (const at of [spoiled.indexOf('forward'), spoiled.lastIndexOf('forward')]) spoiled[at]++;
    const found = find({
      'a/task.py': '',
      'a/README.txt': '',
      'a/Thumbs.db': '',
      'a/report.docx': '',
      'b/.DS_Store': '',
      'c.docx': '',
      'd/notes.pdf': '',
      'd/task.ipynb': '',
      'e.py.txt': '',
      'f.rar': '',
      'g.zip': zipOf({ 'task.py': CODE }).subarray(0, 60),
      'h.zip': spoiled,
      'i.zip': Buffer.from(LOCKED, 'base64'),
      'j.ZIP': zipOf({ 'two.zip': zipOf({ 'task.py': '' }) }),
      'k.zip': zipOf({ 'two.zip': zipOf({ 'three.zip': zipOf({ 'task.py': '' }) }) }),
      'l.zip': zipOf({}),
      'm/theme.ts': '',
      'n.py': '#'.repeat(2 ** 20 + 1),
      'index.html': '',
    });
    expect(rowsOf(found)).toEqual([
      ['a', 'task.py'],
      ['b', says('b is empty')],
      ['c', says('only c.docx')],
      ['d', says('task.ipynb is a notebook')],
      ['e', says('does not end in .py')],
      ['f', says('Unpack it')],
      ['g', says('damaged')],
      ['h', says('damaged')],
      ['i', says('password')],
      ['j', 'task.py'],
      ['k', says('three.zip: zips are opened only 2 deep')],
      ['l', says('l.zip is empty')],
      ['m', says('only theme.ts')],
      ['n', says('1 MB')],
    ]);
    expect(found.strays).toEqual([]);
  });

  test("names what may be somebody's work, but has no row", () => {
    const { submissions, strays } = find({
      'ada.py': "bgpic('art/sky.gif')\nopen('words.txt')",
      'ada.pdf': '',
      'art/sky.gif': '',
      'words.txt': '',
      'ben/sketch.py': '',
      'ben/final.zip': 'cut short',
      'ben/cy/essay.docx': '',
      'dee.png': '',
    });
    expect(submissions.map(({ student }) => student)).toEqual(['ada', 'ben']);
    expect(strays).toEqual([says('essay.docx'), says('final.zip'), says('dee.png')]);
  });

  test('gives solutions, and not their sketches', () => {
    const found = find(
      {
        'ada/task.py': 'def play_game(moves):\n    pass',
        'ada/star.py': '# For play_game()',
        'ben/main.py': 'import game',
        'ben/game.py': 'play_game([])',
        'ben/star.py': '',
        'cy/star.py': '',
        'dee/main.js': 'export default () => {};',
        'dee/star.js': '',
      },
      { kind: 'solution' },
    );
    expect(rowsOf(found).join(' ')).toBe('ada,task.py ben,main.py cy,star.py dee,main.js');
    expect(found.parts).toHaveLength(4);
  });
});

test('a title before every name is not a student', () => {
  const found = find({ 'Connect Four - ada.py': '', 'Connect Four - ben.pdf': '', 'My Game - Cy Ng.py': '' });
  expect(found.submissions).toHaveLength(3);
});

test('one student is a class too, and so are two exports side by side', () => {
  expect(inZip({ 'ben/task.py': '', 'ben/sky.png': '' }).submissions).toMatchObject([
    { file: 'class.zip/ben/task.py', student: 'ben' },
  ]);
  const exported = (...names) => zipOf(Object.fromEntries(names.map((name) => [name, ''])));
  const found = find({
    'monday.zip': exported('ada_41_91_a.py', 'ben_42_92_a.pdf'),
    'friday.zip': exported('cy_43_93_a.py', 'dee_44_94_a.pdf'),
  });
  expect(found.submissions.map(({ student }) => student)).toEqual(['cy', 'dee', 'ada', 'ben']);
});

test("a class that the shell has spelled out keeps its students' names, and its empty folders", () => {
  const files = { 'ada_41_91_a.py': 'import b', 'ada_41_92_b.py': '', 'ben_42_93_a.pdf': '' };
  const prepare = (path) => mkdirSync(join(path, 'cy'));
  expect(rowsOf(find(files, { paths: [...Object.keys(files), 'cy'], prepare }))).toEqual([
    ['ada', 'a.py'],
    ['ben', says('only a.pdf')],
    ['cy', says('cy is empty')],
  ]);
});

test("a zip's odd names are all kept, and kept inside it", () => {
  const zip = zipOf({
    'ada\\task.py': '',
    '../../ben/task.py': '',
    '/cy/task.py': '',
    'C:\\dee\\task.py': '',
    'eve/task.py': 'first',
    'eve/TWIN.py': 'second',
    'JosX/task.py': '',
    'ZoXX/task.py': '',
  });
  const renamed = zip
    .toString('latin1')
    .replaceAll('TWIN', 'task')
    .replaceAll('JosX', 'Jos\x82')
    .replaceAll('ZoXX', 'Zo\xc3\xab');
  const found = find({ 'a.zip': Buffer.from(renamed, 'latin1') }, { paths: ['a.zip'] });
  expect(filesOf(found).map((file) => file.replace(/^a.zip.|.task.py$/g, ''))).toEqual([
    'ada',
    'ben',
    'cy',
    'dee',
    'eve/task (2).py',
    'eve',
    'José',
    'Zoë',
  ]);
  expect([4, 5].map((i) => read(found.submissions[i], found.submissions[i].program.name))).toEqual(['second', 'first']);
  expect(read(found.submissions[0], '../eve/task.py')).toBeUndefined();
});

test('names from Windows and from macOS keep their letters', () => {
  const names = { SXren: 'S\x9bren', JoXo: 'Jo\xc6o', Xlvaro: '\xb5lvaro', ReneXXe: 'Rene\xcc\x81e' };
  const zip = zipOf(Object.fromEntries(Object.keys(names).map((name) => [`${name}/task.py`, ''])));
  const renamed = Object.entries(names).reduce((text, pair) => text.replaceAll(...pair), zip.toString('latin1'));
  const { submissions } = find({ 'a.zip': Buffer.from(renamed, 'latin1') }, { paths: ['a.zip'] });
  expect(submissions.map(({ student }) => student)).toEqual(['Álvaro', 'João', 'Renée', 'Søren']);
});

test("a damaged file is noticed, even if its checksum is another file's", () => {
  const zip = zipOf({ 'ada.py': 'size = 1', 'ben.py': 'size = 2' }, STORED);
  zip.write('size = 2', zip.indexOf('size = 1'));
  expect(rowsOf(find({ 'a.zip': zip }, { paths: ['a.zip'] }))).toEqual([
    ['ada', says('damaged')],
    ['ben', 'ben.py'],
  ]);
});

describe('limits', { tags: 'slow' }, () => {
  const many = (count, ending) => Object.fromEntries(Array.from({ length: count }, (_, i) => [i + ending, '']));
  /** It cannot be packed, so it may claim to hold a thousand times as much. */
  const noise = createHash('shake128', { outputLength: 700_000 }).digest();

  test("one student's zip that is too large, or lies about its size, costs only their row", () => {
    const found = inZip({
      'ada.zip': zipOf({ 'task.py': '', ...many(20_000, '.txt') }, STORED),
      'ben.zip': claiming(40, zipOf({ 'task.py': CODE.repeat(9999) })),
      'cy.zip': claiming(500 * 2 ** 20, zipOf({ 'task.py': CODE, 'a.mov': noise })),
      'dee.zip': zipOf({ 'task.py': '' }),
      'eve.zip': zipOf(many(2001, '.py'), STORED),
    });
    expect(rowsOf(found)).toEqual([
      ['ada', says('20,000 files')],
      ['ben', says('damaged')],
      ['cy', says('500 MB')],
      ['dee', 'task.py'],
      ['eve', says('2,001 files of code')],
    ]);
  });

  test("the zips in a student's zip share its limits", () => {
    const half = claiming(300 * 2 ** 20, zipOf({ 'task.py': '', 'a.mov': noise }));
    const found = inZip({ 'ada.zip': zipOf({ '1.zip': half, '2.zip': half }), 'ben.zip': half });
    expect([filesOf(found), found.strays]).toEqual([
      ['class.zip/ada.zip/1.zip/task.py', 'class.zip/ben.zip/task.py'],
      ['class.zip/ada.zip/2.zip'],
    ]);
  });

  test("a student's zip that is itself over the limit does not take the class's zip over it", () => {
    const found = find(
      { 'a.zip': claiming(600 * 2 ** 20, zipOf({ 'ada.py': '', 'ben.zip': noise })) },
      { paths: ['a.zip'] },
    );
    expect(rowsOf(found)).toEqual([
      ['ada', 'ada.py'],
      ['ben', says('500 MB')],
    ]);
  });

  test('a class of more than 2,000 is refused', () => {
    expect(inZip(many(2000, '.pdf')).submissions).toHaveLength(2000);
    expect(() => inZip(many(2001, '.pdf'))).toThrow('2,001 submissions, and the limit is 2,000');
  });
});

test("--with files lie beside each program, in place of a student's own, and are no submissions", () => {
  const found = find(
    {
      'course.py': 'ours',
      'model.py': '',
      'ada/task.py': '',
      'ada/course.py': 'hers',
      'ben.zip': zipOf({ 'src/task.py': '', 'src/course (1).py': '' }),
      'cy/course.py': 'his',
    },
    { with: ['course.py'], except: ['model.py'] },
  );
  expect(found.submissions.map((each) => each.cause ?? read(each, 'course.py'))).toEqual([
    'ours',
    'ours',
    says('only course.py'),
  ]);
});

test('a model is out of reach of the programs beside it', () => {
  for (const paths of [['.'], ['ada.py', 'model.py']]) {
    const { submissions } = find({ 'ada.py': '', 'model.py': '' }, { paths, except: ['model.py'] });
    expect(submissions.map((each) => ask(each, 'list', ''))).toEqual([['ada.py']]);
  }
});

test.each([
  [{ with: ['gone.py'] }, 'gone.py: there is no such file'],
  [{ with: ['b'] }, 'it is a folder'],
  [{ with: ['a.py', 'b/a.py'] }, 'two files called a.py'],
  [{ paths: ['a.py', 'gone'] }, 'gone: there is no such file'],
  [{ paths: ['a.zip'] }, 'a.zip: the zip is damaged'],
  [{ paths: ['a.pdf'] }, 'it must be a folder, a zip, or a .py file'],
  [{ kind: 'theme' }, 'Python programs are run by draw'],
])('%j is refused', (options, cause) => {
  expect(() => find({ 'a.py': '', 'b/a.py': '', 'a.zip': '', 'a.pdf': '' }, options)).toThrow(cause);
});

test('links are followed to find a student, and not by their program', () => {
  function prepare(path) {
    symlinkSync('../late', join(path, 'class/ben'));
    symlinkSync('../secret.txt', join(path, 'class/ada_41_92_data.txt'));
    symlinkSync('gone.py', join(path, 'class/cy.py'));
    symlinkSync('..', join(path, 'class/up'));
  }
  const found = find({ 'class/ada_41_91_a.py': '', 'late/a.py': '', 'secret.txt': '' }, { paths: ['class'], prepare });
  expect(rowsOf(found)).toEqual([
    ['ada', 'a.py'],
    ['ben', 'a.py'],
    ['cy', says('no such file')],
  ]);
  expect(ask(found.submissions[0], 'list', '')).toEqual(['ada_41_91_a.py', 'a.py']);
});

test('a file named as a module that Python has loaded is not what others import', () => {
  const files = Object.fromEntries(Array.from(LOADED_MODULES, (name) => [`${name}.py`, '']));
  const { parts } = find({ ...files, 'colorsys.py': '', 'a.py': `import colorsys, ${[...LOADED_MODULES]}` });
  expect(parts).toEqual(['colorsys.py']);
});

test('a folder gives its programs, and not their parts or its clutter', () => {
  const files = {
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
  };
  expect(filesOf(find(files)).join(' ')).toBe(
    'ann/demo.py ann/main.py ann/notes.py bo/a.py bo/b.py bo/shapes.py bo/turtle.py',
  );
});

test('of two files that import each other, only a main one makes the other its part', () => {
  const files = {
    'a.ts': "import './b.ts';",
    'b.ts': "import './a.ts';",
    'theme.ts': "import './shapes.ts';\nexport default {};",
    'shapes.ts': "import './theme.ts';",
    'main.py': "import pens\nif __name__ == '__main__':\n    pass",
    'pens.py': 'import main',
  };
  expect(filesOf(find(files, { kind: 'exercise' }))).toEqual(['a.ts', 'b.ts', 'main.py', 'theme.ts']);
});
