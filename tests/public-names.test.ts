// Users rely on each name here. Adding one is a promise, and taking one away needs a new major version.

import { readdirSync, readFileSync } from 'node:fs';
import { draw } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import packageFile from '../package.json' with { type: 'json' };
import { createProgram } from '../src/cli/commands/program.ts';
import { ROUTES } from '../src/site/routes.ts';
import { SPEC_KEYS } from '../src/spec/keys.ts';
import { ts } from './typescript.ts';

const names = (text) => text.split(/\s+/).filter(Boolean).sort();

const ENTRIES = {
  index: {
    values: `TurtleboardError draw measureText duration frameAt toSVG drawPicture label parseDrawing compareDrawings
      randomGame fixedGames parseMoves formatMoves resolveGame drawGame cellAt defineTheme reef numbered drawToken drawTheme checkTheme
      stepsOf randomDeal solve allSolutions reachableTargets formatExpression checkWorking drawDeal drawSolution
      drawExpression`,
    types: `Turtle Program DrawOptions TextOptions Frame Group Changes Timing Ease Color Seed Gradient Pen LabelOptions
      Drawing Marker Palette SVGOptions PictureSpec PictureOptions CompareOptions Comparison
      Move Column TokenType Game GameOptions Theme Token RecordedToken ThemeCheck ThemeProblem
      Puzzle RulesName Range DealOptions Expression Step Fraction Solution Verdict
      DealPictureOptions SolutionOptions ExpressionOptions Layout`,
  },
  canvas: {
    values: 'turtleOn mount konvaShape toPNG toGIF',
    types: 'LiveTurtle DrawingShape Player PlayerEvents PlayerOptions RenderOptions GIFOptions',
  },
  node: { values: 'toPNG toGIF toPDF matchSnapshot', types: 'RenderOptions GIFOptions SnapshotOptions' },
  python: { values: 'drawPython', types: 'PythonOptions' },
  remark: { values: 'default', types: 'PluginOptions' },
  'markdown-it': { values: 'default', types: 'PluginOptions' },
  element: { values: '', types: 'TurtleBoardElement' },
  lesson: { values: '', types: 'TurtleCodeElement CodeResult' },
};

const TURTLE_CALLS = `forward back left right setHeading goto setX setY home teleport circle curveTo
  penUp penDown penSize penColor fillColor color beginFill endFill fill dot write
  rectangle ellipse polygon star place position heading towards distance isDown random
  use local speed wait marker group animate together penDash pen save restore remove clear clone extend teach`;

const OUTPUT = '-o --output --palette --scale --animated --no-loop --json';

const KEYS = `show seed caption palette width animated loop step moves theme stop-at-win outcome legend generator drawing expression highlight alt background
  tiles target rules large difficulty working slip solution`;

const COMMANDS = {
  game: `--seed --moves --fixed --theme --stop-at-win --caption --step --no-legend --no-outcome --generator --watch --timeout ${OUTPUT}`,
  games: `--seeds --winner --length --first --generator --theme --no-legend --no-outcome --stop-at-win --list-moves --title --paper --timeout ${OUTPUT}`,
  draw: `--seed --with --watch --timeout ${OUTPUT}`,
  mark: '-o --output --seeds --stop-at-win --no-stop-at-win --like --ignore --with --timeout --trust --json',
  'check-theme': '-o --output --seed --with --timeout --trust --json',
  deal: `--seed --rules --large --difficulty --solvable ${OUTPUT}`,
  solve: `--target --rules --all --without --with --targets --min --max --show ${OUTPUT}`,
  check: `--tiles --target --rules --show ${OUTPUT}`,
  picture: `-o --output --scale --no-loop --no-outcome --no-legend --timeout ${KEYS.replace(/\S+/g, '--$&')}`,
  markdown: '--check --code --theme --drawing --out --timeout',
  worksheet: '--count --difficulty --large --seed --answers --lines --title --paper -o --output --scale --json',
  serve: '--port',
  site: '',
};

describe('the entries', () => {
  const fileOf = (entry) => `src/entries/${entry}.ts`;
  const program = ts.createProgram([...Object.keys(ENTRIES), 'script'].map(fileOf), {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();

  /** Values and types alike. */
  function exportsOf(entry) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry)));
    return checker
      .getExportsOfModule(module)
      .map(({ name }) => name)
      .sort();
  }

  test('are all that the package lets in', () => {
    const paths = Object.keys(ENTRIES).map((entry) => (entry === 'index' ? '.' : `./${entry}`));
    expect(Object.keys(packageFile.exports)).toEqual([...paths, './package.json']);
  });

  test.each(Object.entries(ENTRIES))('%s exports just its values and types', async (entry, { values, types }) => {
    expect(Object.keys(await import(`../src/entries/${entry}.ts`)).sort()).toEqual(names(values));
    expect(exportsOf(entry)).toEqual(names(`${values} ${types}`));
  });

  test('the script for a plain tag holds the main entry and the canvas', () => {
    expect(exportsOf('script')).toEqual([...exportsOf('index'), ...exportsOf('canvas')].sort());
  });
});

test('the turtle has just its calls', () => {
  let members = [];
  draw((t) => {
    members = [...Object.keys(t), ...Object.getOwnPropertyNames(Object.getPrototypeOf(t))];
  });
  expect(members.sort()).toEqual(names(`constructor ${TURTLE_CALLS}`));
});

test('the command has just its subcommands and flags', async () => {
  const flagsOf = ({ options }) => names(options.map(({ short = '', long }) => `${short} ${long}`).join(' '));
  const program = await createProgram();
  expect(Object.keys(packageFile.bin)).toEqual(['turtleboard']);
  expect(flagsOf(program)).toEqual(names('-v --version'));
  expect(program.commands.map((command) => [command.name(), flagsOf(command)])).toEqual(
    Object.entries(COMMANDS).map(([name, flags]) => [name, names(flags)]),
  );
});

test('a picture spec has just its keys', () => {
  expect(SPEC_KEYS.toSorted()).toEqual(names(KEYS));
});

test('the site has just its routes', () => {
  expect(ROUTES.map(({ path }) => path).sort()).toEqual(
    names('/ /learn /replay /studio /diagrams /classroom /versus /make24'),
  );
});

test('the board and the diagrams draw with public names only', () => {
  const isPublic = (name) => names(`${ENTRIES.index.values} ${ENTRIES.index.types}`).includes(name);
  const files = ['board/picture', 'board/themes', 'diagrams'].flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true }).flatMap((name) =>
      name.endsWith('.ts') ? `src/${folder}/${name}` : [],
    ),
  );
  const imports = files.flatMap((file) => [
    ...readFileSync(file, 'utf8').matchAll(/import ([^;]*) from '[./]*\/(?:turtle|drawing)\//g),
  ]);
  const used = imports.flatMap(([, list]) => names(list.replace(/\btype\b|[{},]/g, '')));
  expect(used).toContain('label');
  expect(used.filter((name) => !isPublic(name))).toEqual([]);
});
