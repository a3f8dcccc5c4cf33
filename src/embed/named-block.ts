// An example can import any block of code on its page whose first line names it: // shapes.js, or # shapes.py.

const NAME = /^\s*(?:\/\/ *([\w./-]+\.m?[jt]s)|# *(\w+\.py)) *(?:\r?\n|$)/;

/**
 * The named blocks that are in an example's language. A lesson may show a file again, improved, so the nearest above
 * comes first.
 */
export function importableAmong<Block extends { body: string }>(
  above: readonly Block[],
  below: readonly Block[],
  isPython: boolean,
): (Block & { name: string })[] {
  return [...above.toReversed(), ...below].flatMap((block) => {
    const name = NAME.exec(block.body)?.[isPython ? 2 : 1];
    return name ? { ...block, name } : [];
  });
}
