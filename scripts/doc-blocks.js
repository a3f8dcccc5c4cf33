import { readdirSync, readFileSync } from 'node:fs';
import remarkParse from 'remark-parse';
import { transform } from 'sucrase';
import { unified } from 'unified';

export const DOCS = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/**
 * Each code block in some Markdown. `file` is the name that its first line gives it, as in `// flower.ts`, and
 * `picture` is the address of the image right below it.
 */
export function blocksIn(markdown) {
  const within = ({ children = [] }) =>
    children.flatMap((node, i) => {
      if (node.type !== 'code') return within(node);
      const [below] = children[i + 1]?.children ?? [];
      return {
        kind: node.lang,
        code: node.value,
        line: node.position.start.line,
        file: /^(?:\/\/|#) ([\w./-]+\.\w+)\n/.exec(node.value)?.[1],
        picture: below?.type === 'image' ? below.url : undefined,
      };
    });
  return within(unified().use(remarkParse).parse(markdown));
}

export const blocksOf = (doc) => blocksIn(readFileSync(doc, 'utf8'));

export const withoutTypes = (code) => transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
