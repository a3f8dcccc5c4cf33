import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { zipOf } from '../marking/zip.ts';

const SOLUTION = readFileSync(new URL('../marking/solution.py', import.meta.url), 'utf8');

/** The files that the docs take a reader to have. */
const OWN_FILES = {
  'package.json': '{ "type": "module" }',
  'lesson.md': '# Lesson\n\n```turtleboard\nshow: board\nseed: 42\n```\n',
  'space.js': "export { reef as default } from 'turtleboard';",
  'game.py': 'from turtle import *\ncircle(20)',
  'course.py': '',
  'task.py': SOLUTION,
  // One class is right both as a board and against the model.
  'star.py': SOLUTION,
  'class.zip': zipOf({ 'ada/task.py': SOLUTION }),
  'submissions/ada.py': 'from turtle import *\ncircle(20)',
  'submissions/ada.ts': "export { reef as default } from 'turtleboard';",
};

/** A reader's temporary folder, with the built package installed and each named block saved. Remove `root` after. */
export function readersFolder(blocks) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'turtleboard-docs-')));
  const path = join(root, 'reader');
  const write = (name, text) => {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text);
    return join(path, name);
  };
  mkdirSync(join(path, 'node_modules'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  symlinkSync(resolve('.'), join(path, 'node_modules/turtleboard'), 'junction');
  cpSync('examples', join(path, 'examples'), { recursive: true });
  cpSync('docs/goals', join(path, 'goals'), { recursive: true });
  cpSync('dist/turtleboard.js', join(path, 'turtleboard.js'));
  for (const [name, text] of Object.entries(OWN_FILES)) write(name, text);
  for (const { file, code } of blocks) if (file) write(file, code);
  const node = (...args) => spawnSync(process.execPath, args, { cwd: path, encoding: 'utf8', timeout: 100_000 });
  return { root, path, write, node };
}
