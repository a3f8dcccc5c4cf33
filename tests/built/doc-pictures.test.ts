import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DOCS } from '../../scripts/doc-blocks.js';
import { writeDocPictures } from '../../scripts/doc-pictures.js';
import { readLibraryHelp } from '../../scripts/library-help.js';

test("the docs' pictures are what the product draws today", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const names = await writeDocPictures(folder);
  const kept = readdirSync('docs/pictures', { recursive: true }).filter((name) => name.endsWith('.svg'));
  expect(kept.map((name) => name.replaceAll(sep, '/')).sort()).toEqual(names.sort());
  const stale = names.filter(
    (name) => !readFileSync(join(folder, name)).equals(readFileSync(join('docs/pictures', name))),
  );
  expect(stale, 'Run `npm run pictures`').toEqual([]);
});

test('each picture that the docs show is there', () => {
  const shown = DOCS.flatMap((doc) =>
    [...readFileSync(doc, 'utf8').matchAll(/\]\(((?:docs\/)?pictures\/[^)]+)\)/g)].map(([, to]) =>
      join(dirname(doc), to),
    ),
  );
  expect(shown).toContain(join('docs/pictures/game.svg'));
  expect(shown.filter((path) => !existsSync(path))).toEqual([]);
});

test("each turtle call has its doc comment's example beside that example's picture", () => {
  const rows = readFileSync('docs/turtle.md', 'utf8').split('\n');
  for (const { name, example } of readLibraryHelp().calls) {
    expect(rows.find((row) => row.includes(`(pictures/calls/${name}.svg)`)) ?? name).toContain(`\`${example}\``);
  }
});
