import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeDocPictures } from '../../scripts/doc-pictures.js';

test("the docs' pictures are what the product draws today", () => {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const names = writeDocPictures(folder);
  const stale = names.filter(
    (name) => !readFileSync(join(folder, name)).equals(readFileSync(join('docs/pictures', name))),
  );
  expect(stale, 'Run `npm run pictures`').toEqual([]);
  expect(
    readdirSync('docs/pictures')
      .filter((name) => name.endsWith('.svg'))
      .sort(),
  ).toEqual(names.sort());
});
