import { checkPluginOptions, imageOf, isPictureFence, type PluginOptions } from './fence.ts';

/** As much of mdast as is read here, so that users need no package of types. */
interface Node {
  type: string;
  lang?: string | null;
  value?: string;
  children?: Node[];
  position?: { start: { line: number } };
}

/**
 * A remark plugin that turns each `turtleboard` fence into an image. A bad spec throws, with its file and line.
 *
 * @example
 * unified().use(remarkParse).use(turtleboard, { themes: { space } }).use(remarkRehype).use(rehypeStringify);
 */
export function remarkTurtleboard(
  options?: PluginOptions | null,
): (tree: { type: string }, file?: { path?: string }) => undefined {
  const settings = options ?? {};
  checkPluginOptions(settings);

  /** An ordinary image node, because MDX refuses raw HTML and remark-rehype drops it. */
  function pictureFor({ value = '', position }: Node, file?: string) {
    const { src, alt, ...hProperties } = imageOf(value, { file, line: position?.start.line }, settings);
    return {
      type: 'paragraph',
      position,
      children: [{ type: 'image', url: src, alt, position, data: { hProperties } }],
    };
  }

  function replaceFences({ children = [] }: Node, file?: string): undefined {
    for (const [index, node] of children.entries()) {
      if (node.type === 'code' && isPictureFence(node.lang ?? '')) children[index] = pictureFor(node, file);
      else replaceFences(node, file);
    }
  }

  return (tree, file) => replaceFences(tree, file?.path);
}
