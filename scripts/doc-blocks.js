import { readdirSync, readFileSync } from 'node:fs';
import remarkParse from 'remark-parse';
import { transform } from 'sucrase';
import { unified } from 'unified';

export const DOCS = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
];

/** Each code block in some Markdown. `file` is the name that its first line gives it, as in `// flower.ts`. */
export function blocksIn(markdown) {
  const within = ({ children = [] }) =>
    children.flatMap((node) => {
      if (node.type !== 'code') return within(node);
      return {
        kind: node.lang,
        keys: node.meta ?? '',
        code: node.value,
        line: node.position.start.line,
        file: /^(?:\/\/|#|<!--) ([\w./-]+\.\w+)(?: -->)?\n/.exec(node.value)?.[1],
      };
    });
  return within(unified().use(remarkParse).parse(markdown));
}

export const blocksOf = (doc) => blocksIn(readFileSync(doc, 'utf8'));

export const withoutTypes = (code) => transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
