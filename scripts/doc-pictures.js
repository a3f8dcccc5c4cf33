// The pictures in the docs, each with the arguments that make it. `npm run pictures` makes them again.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMANDS = {
  'game.svg': 'game --seed 42 --animated --palette auto',
  'tree.svg': 'solve 25 50 75 100 3 6 --target 952 --animated --palette auto',
};

/** Gives the names of the files that it wrote. */
export function writeDocPictures(folder) {
  for (const [name, command] of Object.entries(COMMANDS)) {
    execFileSync(process.execPath, ['dist/cli.js', ...command.split(' '), '-o', join(folder, name)]);
  }
  return Object.keys(COMMANDS);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeDocPictures('docs/pictures');
