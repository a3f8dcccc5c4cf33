import { describe, expect, test } from 'vitest';
import { pathsNeeded } from '../../src/run/files/imports.ts';
import { joinLine } from '../../src/run/files/source.ts';
import { freeName } from '../../src/site/code-files/code-file.ts';
import { gather } from '../../src/site/code-files/gather.ts';
import { mainFileOf } from '../../src/site/code-files/main-file.ts';
import { toDownload } from '../../src/site/pages/studio/files/download-files.ts';
import { twinsOf, withFreeNames } from '../../src/site/pages/studio/files/new-drafts.ts';
import { FileNumbers } from '../../src/site/pages/studio/lines.ts';

const filesOf = (codes) => Object.entries(codes).map(([name, code]) => ({ name, code }));
const importing = (...paths) => paths.map((path) => `import { a } from '${path}';`).join('\n');

function gathered(codes, origin = 'drafts') {
  const files = filesOf(codes);
  return gather(files[0], files, origin);
}

describe('imports', () => {
  test.each([
    "import a, {\n  b, // it's b\n} from './x';",
    'import * as a from "./x"',
    "import './x';",
    "export * from './x';",
    "export type A = 1\nexport { a } from './x';",
    "import type { A } from './y';\nconst a = await import('./x');",
    "const quote = /[`']/, half = 1 / 2;\nimport { a } from './x';",
    "const open = 'half typed\nimport { a } from './x';",
  ])('%j needs ./x', (code) => {
    expect(pathsNeeded({ name: 'main', code })).toEqual(['./x']);
  });

  test.each([
    "import type { A } from './x';",
    "export type { A } from './x';",
    "// import './x';",
    "/*\nimport './x';\n*/",
    `t.write("import './x'")`,
    "`\nimport './x';\n`",
    "Array.from('./x')",
    "import { draw } from 'turtleboard';",
  ])('%j needs nothing', (code) => {
    expect(pathsNeeded({ name: 'main', code })).toEqual([]);
  });
});

describe('gathering', () => {
  test.each(['./my-shapes.ts', './my-shapes.js', './myShapes', './My Shapes.ts', '../parts/my_shapes.mjs'])(
    '%s finds "My Shapes", what that imports, and no other draft',
    (path) => {
      const found = gathered({
        main: importing(path),
        diary: '',
        'My Shapes': importing('./b'),
        'b.js': importing('./main'),
      });
      expect(found.map(({ file }) => file.name)).toEqual(['main', 'My Shapes', 'b.js']);
    },
  );

  test.each([
    [{ shapes: '' }, 'drafts', 'You have no draft of that name. Did you mean "./shapes.ts"?'],
    [{ Kite: '', 'Night Sky': '' }, 'drafts', 'You can import "./kite.ts", "./night-sky.ts".'],
    [{ shape: '', Shape: '' }, 'drafts', 'It could mean "shape" or "Shape".'],
    [{}, 'link', 'cannot import your drafts'],
    [{}, 'drop', 'Drop or pick them all together'],
  ])('an import that finds none of %j in %s says why', (others, origin, advice) => {
    const [main, ...rest] = gathered({ main: importing('./shape.ts'), ...others }, origin);
    expect([main.imports[0].fault, rest]).toEqual([expect.stringContaining(advice), []]);
  });

  test('a download says what it lacks', () => {
    expect(toDownload(gathered({ main: importing('./gone.ts') })).advice).toContain('"./gone.ts"');
  });

  test("a line of an earlier run is still its own file's after the imports change", () => {
    const [main, a, b] = ['main', 'a', 'b'].map((id) => ({ id }));
    const numbers = new FileNumbers();
    const line = joinLine(numbers.of(b, main), 7);
    numbers.of(a, main);
    expect(numbers.find(line, [main, a, b])).toEqual({ file: b, line: 7 });
    expect(numbers.find(line, [main, a])).toBeUndefined();
  });
});

describe('files that arrive together', () => {
  test('the one to draw is a theme that no other imports', () => {
    const files = filesOf({
      shapes: '// for the tokens\nexport const a = 1;',
      base: 'export default { tokens: [] };',
      star: 'export default (t) => t.star();',
      theme: `${importing('./shapes', './base.js')}\nexport default { tokens };`,
    });
    expect(mainFileOf(files).name).toBe('theme');
    expect(mainFileOf([files[0], files[2]]).name).toBe('star');
  });

  test('a name that is taken changes, and only imports of it follow', () => {
    const code = (path) => `${importing(path, './shapes2')}\nimport type { A } from "${path}"; // './shapes.js'`;
    const files = filesOf({ theme: code('./shapes.js'), shapes: 'new', shapes2: '' });
    expect(withFreeNames(files, filesOf({ Shapes: 'mine' }))).toEqual(
      filesOf({ theme: code('./shapes-3.ts'), 'shapes 3': 'new', shapes2: '' }),
    );
    expect(freeName('star.ts', filesOf({ Star: '' }))).toBe('star 2');
  });

  test('a file is a draft already only if what it imports is too', () => {
    const same = { theme: importing('./a'), a: importing('./b'), c: '' };
    const twins = twinsOf(filesOf({ ...same, b: 'new' }), filesOf({ ...same, b: 'old' }));
    expect([...twins.values()].map(({ name }) => name)).toEqual(['c']);
  });
});
