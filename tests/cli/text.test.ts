import { expect, test } from 'vitest';
import { TEXTS, themeOf } from '../texts.ts';
import { CONTROL, ESCAPES, folderWith } from './folder.ts';

test.each(TEXTS)('%s is whole on the text board', (text) => {
  const folder = folderWith({ 'theme.js': `export default (${themeOf})(${JSON.stringify(text)});` });
  const { stdout } = folder.run(['game', '--moves', 'a1 b1 c1 d1', '--theme', 'theme.js']);
  expect(stdout).toContain(`4 ${text} 4`);
  expect(stdout).toContain(`${text} 1 wins: first on top`);
});

test.each([
  ['game --moves a1 --theme theme.js', '1 Red 2J  1'],
  ['games --seeds 1-1 --theme theme.js', 'Red 2J  3 (3) wins'],
  ['draw theme.js', 'is a theme: Red 2J'],
  ['picture --drawing throws.js -o a.svg', 'throws.js:1: Red 2J'],
])("%s prints none of a file's escape codes", (line, words) => {
  const { stdout, stderr } = folderWith({
    'theme.js': `export default (${themeOf})(${JSON.stringify(ESCAPES)});`,
    'throws.js': `throw new Error(${JSON.stringify(ESCAPES)});`,
  }).run(line);
  expect(stdout + stderr).toContain(words);
  expect(stdout + stderr).not.toMatch(CONTROL);
});
