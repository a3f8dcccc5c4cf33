import { expect, test } from 'vitest';
import { ts } from '../typescript.ts';

const FILE = 'examples/typed.ts';

/** Checks a student's file under `strict`. Just the lines that end in `// wrong` must be refused. */
function expectTyped(source) {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const host = ts.createCompilerHost(options);
  const readFile = host.readFile;
  host.readFile = (name) => (name === FILE ? source : readFile(name));
  const program = ts.createProgram([FILE], { ...options, types: [], lib: ['lib.es2023.d.ts'] }, host);
  const [file, lines] = [program.getSourceFile(FILE), source.split('\n')];
  const refused = program.getSemanticDiagnostics(file).map(({ start }) => file.getLineAndCharacterOfPosition(start));
  expect([...new Set(refused.map(({ line }) => lines[line]))]).toEqual(
    lines.filter((line) => line.endsWith('// wrong')),
  );
}

test("a student's own calls are typed, with their arguments, and chain", () => {
  expectTyped(`import { draw, type Program, type Turtle } from '../src/entries/index.ts';
    const leaf = (t: Turtle, size: number, color = 'green') => t.dot(size, color);
    const hop = (t: Turtle, length: number) => void t.penUp().forward(length).penDown();
    const stem: Program = (t) => t.forward(9);
    draw((plain) => {
      const t = plain.extend({ leaf }).extend({ stem, pair: (t, size: number) => t.leaf(size).leaf(size) });
      t.leaf(20).forward(5).stem().leaf(9, 'red').pair(3).clone().leaf(1);
      t.fill((t) => t.leaf(2)).local({ clip: (t) => t.leaf(9) }, stem).use(leaf, 4).together(stem, (t) => t.stem());
      t.leaf('20'); // wrong
      t.leaf(); // wrong
      plain.leaf(20); // wrong
      plain.extend({ size: 5 }); // wrong
      const taught = t.teach({ hop }).teach({ skip: (t, length: number) => t.hop(length).leaf(2) });
      taught.hop(5).leaf(3).skip(4).clone().extend({ far: (t) => t.hop(90) }).far().hop(1);
      taught.hop('5'); // wrong
      t.hop(5); // wrong
      plain.teach({ size: 5 }); // wrong
    });`);
});

test('any list of numbers may be kept in a variable', () => {
  expectTyped(`import { draw, label, toSVG } from '../src/entries/index.ts';
    const sea = [0, 105, 148], corner = [40, 30], size = [90, 60], ease = [0.3, 1.6, 0.6, 1];
    const glow = { center: corner, radius: 9, colors: [sea, 'white'] }, frame = { clip: size }, timing = { ease };
    const sheet = { background: sea }, palette = { accent: sea };
    const drawing = draw((t) => {
      t.penColor(sea).fillColor(sea).color(sea, glow).dot(sea).dot(9, sea).penDash(size).use(label, 'Sea');
      t.goto(corner).teleport(corner).curveTo(0, 0, corner, corner).left(t.towards(corner) + t.distance(corner));
      t.animate(t.group(() => t.local(frame, () => {})), { x: 9 }, timing);
      t.penColor(['0', '105', '148']); // wrong
      t.goto(['40', '30']); // wrong
    }, sheet);
    toSVG(drawing, { palette });
    toSVG(drawing, { palette: { light: palette, dark: palette } });`);
});
