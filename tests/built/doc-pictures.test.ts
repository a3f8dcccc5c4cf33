import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLibraryHelp } from '../../scripts/library-help.js';
import { CLI } from '../cli/folder.ts';

test("the docs' pictures are what the product draws today", () => {
  const args = 'markdown README.md docs --code --out docs/pictures --check'.split(' ');
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
  expect({ status, stdout, stderr }, 'Run `npm run pictures`').toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Up to date: \d{2,} pictures/),
    stderr: '',
  });
});

test("each turtle call has its doc comment's example beside that example's picture", () => {
  const rows = readFileSync('docs/turtle.md', 'utf8').split('\n');
  for (const { name, example } of readLibraryHelp().calls) {
    const row = rows.find((each) => each.startsWith(`| \`${name}(`)) ?? name;
    expect(row.replace(/ +/g, ' ')).toContain(`\`${example}\` | <!-- js turtleboard`);
  }
});
