import { readFileSync } from 'node:fs';
import { checkTheme, draw } from 'turtleboard';
import { expect, test } from 'vitest';
import { blocksOf } from '../../scripts/doc-blocks.js';

async function problemsOf(alt) {
  const { code } = blocksOf('docs/tutorial.md').find((block) => block.keys.includes(alt));
  const { default: theme } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return checkTheme(theme).problems;
}

test("the tutorial's first token leaves three to do, and its finished theme has no problems", async () => {
  expect((await problemsOf('three plain squares')).filter(({ code }) => code === 'too-simple')).toHaveLength(3);
  expect(await problemsOf('Four tokens: a sun')).toEqual([]);
});

test("the table of Python's names agrees with what the turtle says of them", () => {
  const rows = [...readFileSync('docs/from-python.md', 'utf8').matchAll(/^\| ([\w`, ]+) \| `t\.(\w+)\(/gm)];
  const pairs = rows.flatMap(([, names, ours]) => [...names.matchAll(/`(\w+)`/g)].map(([, name]) => [name, ours]));
  expect(pairs).toContainEqual(['begin_fill', 'beginFill']);
  for (const [name, ours] of pairs) expect(() => draw((t) => t[name]())).toThrow(`${ours}(`);
});
