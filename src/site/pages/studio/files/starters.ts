import snowflake from '../../../../../examples/snowflake.ts?raw';
import spiral from '../../../../../examples/spiral.ts?raw';
import star from '../../../../../examples/star.ts?raw';
import tree from '../../../../../examples/tree.ts?raw';
import balloons from './balloons.py?raw';

const EMPTY = `// Four tokens, waiting for you. Each has its own square, from -50 to 50, with (0, 0) in the middle.
import { defineTheme } from 'turtleboard';

export default defineTheme({
  title: 'My Theme',
  tokens: [
    {
      name: 'First',
      draw(t) {
        t.dot(150, 'sky blue');
        // Draw here. Try t.dot(60, 'gold');
      },
    },
    {
      name: 'Second',
      draw(t) {
        t.dot(150, 'light pink');
      },
    },
    {
      name: 'Third',
      draw(t) {
        t.dot(150, 'pale green');
      },
    },
    {
      name: 'Fourth',
      draw(t) {
        t.dot(150, 'midnight blue');
      },
    },
  ],
});
`;

const REEF_FILES = import.meta.glob<string>('../../../../board/themes/reef/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The reef's folder as one theme file: the tokens, then the parts that they share, then the theme. */
function reefAsOneFile(): string {
  const texts = Object.values(REEF_FILES).map((text) => text.replace(/^import [^;]*;\s*/gm, ''));
  const [theme] = texts.filter((text) => text.includes('export const reef'));
  const tokenNames = /tokens: \[(.*)\]/.exec(theme)?.[1].split(', ') ?? [];
  const tokens = tokenNames.flatMap((name) => texts.filter((text) => text.includes(`export const ${name}:`)));
  const shared = texts.filter((text) => text !== theme && !tokens.includes(text));
  return [
    '// The Coral Reef theme. Click a shape in the picture to find its line, then change a color or a number.',
    "import type { Frame, Group, Program, Timing, Token, Turtle } from 'turtleboard';\n",
    ...[...tokens, ...shared].map((text) => text.replace(/^export /gm, '')),
    `export default ${theme.slice(theme.lastIndexOf('= {') + 2)}`,
  ].join('\n');
}

/** What a new draft can begin as. */
export const STARTERS = {
  empty: { name: 'Empty theme', code: EMPTY },
  reef: { name: 'Coral Reef', code: reefAsOneFile() },
  star: { name: 'Star', code: star },
  spiral: { name: 'Spiral', code: spiral },
  snowflake: { name: 'Snowflake', code: snowflake },
  tree: { name: 'Tree', code: tree },
  python: { name: 'Balloons.py', code: balloons },
};
