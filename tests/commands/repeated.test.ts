import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/commands/program.ts';
import { expectRefusal, folderWith } from './folder.ts';

const GATHERED = [
  'solve --without',
  'solve --with',
  'markdown --theme',
  'markdown --drawing',
  'check-theme --output',
  'draw --output',
  'mark --output',
  'mark --with',
  'draw --with',
  'check-theme --with',
];

test('every flag that takes one value refuses a second, and saves nothing', async () => {
  const { run, names } = folderWith();
  const flags = (await createProgram()).commands.flatMap((command) =>
    command.options.filter(({ required, optional }) => required || optional).map(({ long }) => [command.name(), long]),
  );
  expect(flags).toContainEqual(['games', '--seeds']);
  for (const [name, flag] of flags.filter((pair) => !GATHERED.includes(pair.join(' ')))) {
    expectRefusal(await run([name, flag, '2', flag, '13']), `both "${flag} 2" and "${flag} 13"`);
  }
  expect(names()).toEqual([]);
});

test.each([
  ['game --seed 1 -o a.svg --output=b.svg', 'both "--output a.svg" and "--output b.svg"'],
  ['draw a.ts -o a.svg -o b.png', 'both "--output a.svg" and "--output b.png"'],
  ['picture --seed 1 -o a.svg --legend yes --no-legend', 'both "--legend yes" and "--no-legend"'],
  ['worksheet --answers under --answers -o a.pdf', 'both "--answers under" and "--answers"'],
])('%s is refused', async (line, cause) => expectRefusal(await folderWith().run(line), cause));

test('a flag that says the same twice loses nothing, and is taken', async () => {
  const { run } = folderWith();
  expect(await run('game --seed 1 --json --seed 1 --json')).toEqual(await run('game --seed 1 --json'));
});
