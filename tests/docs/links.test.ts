import { existsSync, readFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { DOCS } from '../../scripts/doc-blocks.js';

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const parsed = new Map();

function nodesOf(doc) {
  if (!parsed.has(doc)) parsed.set(doc, flatten(unified().use(remarkParse).parse(readFileSync(doc, 'utf8'))));
  return parsed.get(doc);
}

/** As GitHub makes them: lower case, no punctuation, and a hyphen for each space. */
function anchorsOf(doc) {
  return nodesOf(doc)
    .filter(({ type }) => type === 'heading')
    .map((heading) => flatten(heading).map(({ value = '' }) => value))
    .map((words) =>
      words
        .join('')
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

function linksOf(doc) {
  return nodesOf(doc)
    .filter(({ url }) => url !== undefined && !/^[a-z]+:/.test(url))
    .map(({ url }) => {
      const [path, anchor] = url.split('#');
      return { url, file: path ? posix.join(dirname(doc), path) : doc, anchor };
    });
}

test.each([...DOCS, 'CHANGELOG.md'])('every relative link, anchor and picture in %s resolves', (doc) => {
  const broken = linksOf(doc).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ url }) => url)).toEqual([]);
});

test("the README's table lists every page", () => {
  const rows = readFileSync('README.md', 'utf8').matchAll(/^\| \[[^\]]+\]\((docs\/[\w/-]+\.md)\)/gm);
  expect(['README.md', ...[...rows].map(([, doc]) => doc)].sort()).toEqual([...DOCS].sort());
});
