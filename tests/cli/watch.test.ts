import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, expectRefusal, folderWith } from './folder.ts';

function watching(files, args) {
  const folder = folderWith(files);
  const child = spawn(process.execPath, [CLI, ...args.split(' '), '-o', 'out.svg', '--watch'], {
    cwd: folder.path,
  });
  const closed = once(child, 'close');
  onTestFinished(() => child.kill() && closed);
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      printed += text;
    });
  }
  return {
    picture: () => folder.read('out.svg'),
    printed: () => printed,
    says: (words) => expect.poll(() => printed).toContain(words),
    save(name, text) {
      printed = '';
      writeFileSync(join(folder.path, 'draft'), text);
      renameSync(join(folder.path, 'draft'), join(folder.path, name));
    },
  };
}

const dot = (color) => `export default (t) => t.dot(20, '${color}');`;

test('draw --watch keeps the last good picture through a broken save and an endless loop', async () => {
  const { picture, says, save } = watching({ 'a.ts': dot('#123456') }, 'draw a.ts --timeout 3');
  await says('Saved out.svg');
  save('a.ts', 'export default (t) => {\n  t.penup();\n};');
  await says('a.ts:2: There is no penup()');
  save('a.ts', "export default () => {\n\n  for (;;) console.log('again');\n};");
  await says('a.ts:3: Stopped');
  expect(picture()).toContain('#123456');
  save('a.ts', dot('#654321'));
  await says('Saved out.svg');
  expect(picture()).toContain('#654321');
});

test('an imported file is watched, even before it exists and while it loops', async () => {
  const { picture, says, save } = watching({ 'a.ts': "export { default } from './b';" }, 'draw a.ts --timeout 3600');
  await says('a.ts:1: Cannot import "./b"');
  save('b.ts', "export default () => {\n  console.log('looping');\n  for (;;);\n};");
  await says('looping');
  save('b.ts', dot('#654321'));
  await says('Saved out.svg');
  expect(picture()).toContain('#654321');
});

test('a Python file keeps its seed, and its import is watched while it loops', async () => {
  const printing = (word) => `import random\nprint('${word}', random.random(), flush=True)\n`;
  const files = { 'a.py': 'import b', 'b.py': `${printing('looping')}while True: pass` };
  const { picture, printed, says, save } = watching(files, 'draw a.py --timeout 3600');
  await says('looping');
  const [, number] = /looping (\S+)\n/.exec(printed());
  save('b.py', `${printing('mended')}import turtle\nturtle.dot(20, '#654321')`);
  await says(`mended ${number}\nSaved out.svg`);
  expect(picture()).toContain('#654321');
});

test('game --watch plays the same game after each save', async () => {
  const theme = (title) => `import { reef } from 'turtleboard';\nexport default { ...reef, title: '${title}' };`;
  const { picture, says, save } = watching({ 'a.ts': theme('First') }, 'game --theme a.ts');
  const game = () => /<desc[^>]*>(.+?)<\/desc>/.exec(picture())[1];
  await says('Saved out.svg');
  const first = game();
  save('a.ts', theme('Second'));
  await says('Saved out.svg');
  expect(picture()).toContain('Second');
  expect(game()).toBe(first);
});

test.each([
  ['draw a.ts --watch', 'Add -o FILE'],
  ['game --theme a.ts --watch', 'Add -o FILE'],
  ['game -o out.svg --watch', 'needs a file to watch'],
  ['draw b.ts -o out.svg --watch', 'there is no such file'],
  ['draw a.ts -o out.svg --watch --timeout 0', '--timeout must be a number'],
])('%s is refused', (args, cause) => expectRefusal(folderWith({ 'a.ts': dot('red') }).run(args), cause));
