import { expect, test } from 'vitest';
import { ts } from '../typescript.ts';

const FILE = 'examples/typed.ts';
const SOURCE = `import { draw, type Program, type Turtle } from '../src/entries/index.ts';
const leaf = (t: Turtle, size: number, color = 'green') => t.dot(size, color);
const stem: Program = (t) => t.forward(9);
draw((plain) => {
  const t = plain.extend({ leaf }).extend({ stem, pair: (t, size: number) => t.leaf(size).leaf(size) });
  t.leaf(20).forward(5).stem().leaf(9, 'red').pair(3).clone().leaf(1);
  t.fill((t) => t.leaf(2)).local({ clip: (t) => t.leaf(9) }, stem).use(leaf, 4).together(stem, (t) => t.stem());
  t.leaf('20');
  t.leaf();
  plain.leaf(20);
  plain.extend({ size: 5 });
});`;

test("a student's own calls are typed, with their arguments, and chain", () => {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const host = ts.createCompilerHost(options);
  const readFile = host.readFile;
  host.readFile = (name) => (name === FILE ? SOURCE : readFile(name));
  const program = ts.createProgram([FILE], { ...options, types: [], lib: ['lib.es2023.d.ts'] }, host);
  const file = program.getSourceFile(FILE);
  const lines = program
    .getSemanticDiagnostics(file)
    .map(({ start }) => file.getLineAndCharacterOfPosition(start).line + 1);
  expect(lines).toEqual([8, 9, 10, 11]);
});
