// The pictures in the docs, each with what makes it. `npm run pictures` makes them again.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { blocksOf, withoutTypes } from './doc-blocks.js';
import { readLibraryHelp } from './library-help.js';

const LIBRARY = new URL('../dist/index.js', import.meta.url).href;
const { draw, drawGame, drawTheme, duration, randomGame, toSVG } = await import(LIBRARY);

const COMMANDS = {
  'game.svg': 'game --seed 42 --animated --palette auto',
  'board.svg': 'game --seed 42 --no-legend --scale 0.5 --palette auto',
  'tree.svg': 'solve 25 50 75 100 3 6 --target 952 --animated --palette auto',
};

/** In these, an image right below a block of JavaScript shows what the block draws. */
const LESSONS = ['docs/tutorial.md', 'docs/from-python.md', 'docs/turtle.md'];

const BLOCKS = LESSONS.flatMap(blocksOf);

/** Code as a module's address. It may import the library, and any block that has a file's name. */
function addressOf(code) {
  const text = withoutTypes(code)
    .replace("from 'turtleboard'", `from '${LIBRARY}'`)
    .replace(/from '\.\/(.+)'/g, (_, name) => `from "${addressOf(BLOCKS.find(({ file }) => file === name).code)}"`);
  return `data:text/javascript,${encodeURIComponent(text)}`;
}

const load = (code) => import(addressOf(code));

/** On white, since the turtle's pen is black and the page may be dark. */
function pictureOf(program, scale = 1) {
  const drawing = draw(program, { background: 'white' });
  return toSVG(drawing, duration(drawing) > 0 ? { scale, animated: true, loop: true } : { scale });
}

async function lessonPictures() {
  const pictures = {};
  const files = {};
  for (const { kind, code, file, picture } of BLOCKS) {
    if (kind !== 'js' || !picture) continue;
    files[file] = await load(code);
    const shown = files[file].default;
    pictures[picture.replace('pictures/', '')] = shown.tokens ? toSVG(drawTheme(shown)) : pictureOf(shown, 1.5);
  }
  return {
    ...pictures,
    'tutorial/game.svg': toSVG(drawGame(randomGame(7), { theme: files['weather.js'].default })),
    'tutorial/living.svg': toSVG(
      drawGame(randomGame(42), { theme: files['living.js'].default, stopAtWin: true, legend: false }),
      { animated: true, scale: 0.6 },
    ),
    'tutorial/flower.svg': pictureOf((t) => t.use(files['garden.js'].flower, 36, 'hot pink')),
  };
}

async function callPictures() {
  const pictures = {};
  for (const { name, example } of readLibraryHelp().calls) {
    const shown = await load(`import { drawToken, reef } from 'turtleboard'; export default (t) => { ${example} };`);
    pictures[`calls/${name}.svg`] = pictureOf(shown.default);
  }
  return pictures;
}

/** Gives the names of the files that it wrote. */
export async function writeDocPictures(folder) {
  for (const [name, command] of Object.entries(COMMANDS)) {
    execFileSync(process.execPath, ['dist/cli.js', ...command.split(' '), '-o', join(folder, name)]);
  }
  const pictures = { ...(await lessonPictures()), ...(await callPictures()) };
  for (const [name, svg] of Object.entries(pictures)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), svg);
  }
  return Object.keys({ ...COMMANDS, ...pictures });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await writeDocPictures('docs/pictures');
