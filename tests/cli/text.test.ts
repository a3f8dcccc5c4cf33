import { expect, test } from 'vitest';
import { TEXTS, themeOf } from '../texts.ts';
import { folderWith } from './folder.ts';

test.each(TEXTS)('%s is whole on the text board', (text) => {
  const folder = folderWith({ 'theme.js': `export default (${themeOf})(${JSON.stringify(text)});` });
  const { stdout } = folder.run(['game', '--moves', 'a1 b1 c1 d1', '--theme', 'theme.js']);
  expect(stdout).toContain(`4 ${text} 4`);
  expect(stdout).toContain(`${text} 1 wins: first on top`);
});
