import { misspellingWarning, readFence, WRITTEN_PICTURE } from './fence.ts';
import { checkPluginOptions, type Image, type PluginOptions, partsOf, warn } from './plugin.ts';

/** As much of mdast as is read here, so that users need no package of types. */
interface Node {
  type: string;
  lang?: string | null;
  meta?: string | null;
  value?: string;
  children?: Node[];
  position?: { start: { line: number } };
}

interface File {
  path?: string;
  message?(reason: string, node: never): unknown;
}

/**
 * A remark plugin that turns each `turtleboard` fence into an image. A bad spec throws, with its file and line.
 *
 * @example
 * unified().use(remarkParse).use(turtleboard, { themes: { space } }).use(remarkRehype).use(rehypeStringify);
 */
export function remarkTurtleboard(options?: PluginOptions | null): (tree: { type: string }, file?: File) => undefined {
  const settings = options ?? {};
  checkPluginOptions(settings);
  return (tree, file) => {
    const codes = codesIn(tree);
    const document = {
      file: file?.path,
      blocks: codes.map(([{ value = '', position }]) => ({ body: value, line: position?.start.line })),
    };
    for (const [node, siblings] of codes) {
      const { lang, meta, value = '', position } = node;
      const info = `${lang ?? ''} ${meta ?? ''}`;
      const fence = readFence(info, value, position?.start.line);
      const onWarning = (why: string) => file?.message?.(why, node as never);
      if (!fence) warn(misspellingWarning(info), document, position?.start.line, onWarning);
      const { image, lesson } = fence ? partsOf(fence, document, settings, onWarning) : {};
      if (fence?.language) node.meta = fence.highlighting || null;
      if (!image && !lesson) continue;
      const children: Node[] = fence?.language ? [node] : [];
      if (image) children.push({ type: 'paragraph', position, children: [nodeFor(image, position)] });
      const element = { type: 'blockquote', position, children, data: { hName: 'turtle-code', hProperties: lesson } };
      const at = siblings.indexOf(node);
      const written =
        siblings[at + 1]?.type === 'html' && siblings[at + 1].value?.trimStart().startsWith(WRITTEN_PICTURE);
      siblings.splice(at, written ? 2 : 1, ...(lesson ? [element] : children));
    }
  };
}

/** Ordinary nodes, because MDX refuses raw HTML and remark-rehype drops it. */
function nodeFor({ attributes, printed }: Image, position: Node['position']) {
  const { src, alt, ...hProperties } = attributes;
  const shown = { type: 'image', url: src, alt, position, data: { hProperties } };
  if (!printed) return shown;
  const source = {
    type: 'text',
    value: '',
    data: { hName: 'source', hProperties: { media: 'print', srcSet: printed }, hChildren: [] },
  };
  return { type: 'emphasis', position, children: [source, shown], data: { hName: 'picture' } };
}

/** Each block of code, with the list that it is in. */
function codesIn({ children = [] }: Node): [Node, Node[]][] {
  return children.flatMap((node): [Node, Node[]][] => (node.type === 'code' ? [[node, children]] : codesIn(node)));
}
