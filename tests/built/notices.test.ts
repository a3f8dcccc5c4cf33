import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  'THIRD-PARTY.md',
  'THIRD-PARTY-script.md',
  'THIRD-PARTY-confined.md',
  'THIRD-PARTY-sandbox.md',
  'site/THIRD-PARTY.md',
  'site/THIRD-PARTY-sandbox.md',
])('dist/%s gives the terms of all that is bundled, the letters included', (file) => {
  const sections = readFileSync(`dist/${file}`, 'utf8').split(/^## /m).slice(1);
  expect(sections.filter((section) => !/copyright/i.test(section) || section.length < 400)).toEqual([]);
  expect(sections.at(-1)).toContain('SIL OPEN FONT LICENSE');
});
