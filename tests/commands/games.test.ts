import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { runSearch } from '../../src/cli/commands/games.ts';
import {
  drawGame,
  formatMoves,
  numbered,
  parseMoves,
  randomGame,
  resolveGame,
  toSVG,
} from '../../src/entries/index.ts';
import { expectRefusal, folderWith } from './folder.ts';

const gamesOf = (from, to, options) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({ seed: from + i, ...resolveGame(randomGame(from + i, options)) }));

test.each([
  [
    '--seeds 1-4100 --winner 3 --length 38-42',
    gamesOf(1, 4100).filter(({ winner, moves }) => winner === 3 && moves.length >= 38),
  ],
  ['--seeds -20-20 --winner TIE', gamesOf(-20, 20).filter(({ winner }) => winner === null)],
  [
    '--seeds 1-300 --length 42 --first 2',
    gamesOf(1, 300)
      .filter(({ moves }) => moves.length === 42)
      .slice(0, 2),
  ],
  ['--seeds 13,1-3,7', [...gamesOf(13, 13), ...gamesOf(1, 3), ...gamesOf(7, 7)]],
  ['--seeds 13,1-3,7 --first 2', [...gamesOf(13, 13), ...gamesOf(1, 1)]],
  ['--seeds 999-1,001', gamesOf(999, 1001)],
  ['--seeds 42 --generator python', gamesOf(42, 42, { generator: 'python' })],
])('games %s gives just those that fit', async (flags, games) => {
  const { status, stdout } = await folderWith().run(`games ${flags} --json`);
  expect([status, JSON.parse(stdout)]).toEqual([0, games]);
});

test('each game is a line that starts with its seed', async () => {
  const { stdout, stderr } = await folderWith().run('games --seeds 1-20 --winner 3 --length 41');
  expect(stdout).toBe('2   41 moves  Octopus (3) wins at move 10\n13  41 moves  Octopus (3) wins at move 30\n');
  expect(stderr).toBe('');
});

test('with no game that fits it exits with 1, and saves nothing', async () => {
  const { run, names } = folderWith();
  const { status, stdout, stderr } = await run('games --seeds 1-50 --winner 1 --length 0-3 --json -o sheet.pdf');
  expect([status, stdout, names()]).toEqual([1, '[]\n', []]);
  expect(stderr).toContain('No game won by Sea Turtle, with 0 to 3 moves was found in 50 seeds');
});

test('{seed} gives a file for each game', async () => {
  const { run, read, names } = folderWith();
  await run('games --seeds 7-8 --no-legend -o game-{seed}.svg');
  expect(names()).toEqual(['game-7.svg', 'game-8.svg']);
  expect(read('game-8.svg')).toBe(toSVG(drawGame(randomGame(8), { legend: false, caption: 'Seed 8' })));
});

test('a contact sheet has each board with its seed, and one legend', async () => {
  const { run, read } = folderWith();
  await run('games --seeds 1-13 -o sheet.svg');
  const words = [...read('sheet.svg').matchAll(/aria-label="([^"]*)"/g)].map(([, text]) => text);
  expect(words.filter((text) => /^Seed/.test(text))).toEqual(
    gamesOf(1, 13).map(({ seed, moves }) => expect.stringMatching(`^Seed ${seed}: ${moves.length} move`)),
  );
  expect(words.filter((text) => text === 'Crab')).toHaveLength(1);
  await run('games --seeds 1-13 -o sheet.pdf');
  expect(read('sheet.pdf', 'latin1').match(/MediaBox \[0 0 595 842\]/g)).toHaveLength(2);
  await run('games --seeds 1-2 -o sheet.png --scale 0.1 --palette dark');
  expect([...PNG.sync.read(read('sheet.png', null)).data.subarray(0, 3)]).toEqual([0x14, 0x1c, 0x26]);
});

const wordsIn = (svg) => [...svg.matchAll(/aria-label="([^"]*)"/g)].map(([, text]) => text);
// These have 42 moves, 1 move and none.
const [FULL, SHORT, EMPTY] = [21, 4, 18];

test('--list-moves prints each game as a Python list, in short lines that can be read back', async () => {
  const { stdout } = await folderWith().run(`games --seeds ${FULL},${SHORT},${EMPTY} --list-moves`);
  const blocks = stdout.trimEnd().split('\n\n');
  expect(blocks.map((block) => block.split('\n').length)).toEqual([8, 2, 2]);
  for (const [i, seed] of [FULL, SHORT, EMPTY].entries()) {
    expect(blocks[i].split('\n').slice(1).join('')).toBe(formatMoves(randomGame(seed), { as: 'python' }));
    expect(parseMoves(blocks[i])).toEqual(randomGame(seed));
  }
});

test('--list-moves puts every move on the sheet and in its description, four games to a page', async () => {
  const { run, read } = folderWith();
  await run(`games --seeds ${FULL},${EMPTY} --list-moves -o sheet.svg`);
  const list = formatMoves(randomGame(FULL), { as: 'python' });
  const svg = read('sheet.svg').replaceAll(/&(?:apos|#39);/g, "'");
  const written = wordsIn(svg).filter((text) => text.includes('['));
  expect(written.map((text) => text.trim()).join(' ')).toBe(`${list} [ ]`);
  expect(/<desc>(.*?)<\/desc>/.exec(svg)[1]).toContain(`Seed 21: 42 moves. ${list}`);
  await run('games --seeds 1-9 --list-moves --theme numbered --paper LETTER -o sheet.pdf');
  expect(read('sheet.pdf', 'latin1').match(/MediaBox \[0 0 612 792\]/g)).toHaveLength(3);
});

test('--stop-at-win shortens the boards, and still lists every move', async () => {
  const { run, read } = folderWith();
  const moves = randomGame(42);
  await run('games --seeds 42 --stop-at-win --no-outcome --theme numbered -o {seed}.svg');
  expect(read('42.svg')).toContain('The columns after move 8,');
  const sheets = [];
  for (const flag of [' --stop-at-win', '']) {
    await run(`games --seeds 42 --list-moves --no-outcome --theme numbered -o sheet.svg${flag}`);
    sheets.push(read('sheet.svg').replaceAll(/&(?:apos|#39);/g, "'"));
  }
  const [stopped, whole] = sheets.map((svg) => svg.split('<g transform="translate(').length);
  expect(stopped).toBeLessThan(whole);
  expect(wordsIn(sheets[0])).toContain('1 game, drawn as far as any win');
  expect(sheets[0]).toContain(formatMoves(moves, { as: 'python' }));
});

test('--title heads the sheet, as text', async () => {
  const { run, read } = folderWith();
  await run(['games', '--seeds', '4', '--title', ' Lab\n<3> ', '-o', 'sheet.svg']);
  expect(read('sheet.svg')).toContain('<title>Lab &lt;3&gt;</title>');
  expect(wordsIn(read('sheet.svg'))).toContain('Lab &lt;3&gt;');
});

test.each([
  'game --seed 2',
  'game --seed 4',
  'game --seed 2 --json',
  'game --seed 2 --step 12 -o a.svg',
  'game --seed 2 --animated -o a.svg',
  'games --seeds 2,4',
  'games --seeds 2,4 --json',
  'games --seeds 1-3 --winner 3 -o a.svg',
  'games --seeds 4 --winner tie --list-moves -o a.svg',
  'games --seeds 2 -o {seed}.svg',
])('%s tells the outcome, unless it has --no-outcome', async (line) => {
  async function everythingFrom(line) {
    const { run, read, names } = folderWith();
    const { status, stdout, stderr } = await run(`${line} --theme numbered`);
    expect(status).toBe(0);
    return [stdout, stderr, ...names().map((name) => read(name))].join('\n');
  }
  const outcome = /\b(win|won|tie)|\[\d\] /i;
  expect(await everythingFrom(line)).toMatch(outcome);
  expect(await everythingFrom(`${line} --no-outcome`)).not.toMatch(outcome);
});

test('game --no-outcome agrees with the library, and its JSON is still a move list', async () => {
  const { run, read } = folderWith();
  const { stdout } = await run('game --seed 2 --no-outcome --theme Numbered -o a.svg --json');
  expect(read('a.svg')).toBe(toSVG(drawGame(randomGame(2), { theme: numbered, outcome: false })));
  expect(parseMoves(stdout)).toEqual(randomGame(2));
});

test('a long search says how far it has come', async () => {
  let [written, clock] = ['', 0];
  const search = {
    seeds: [
      { min: 1, max: 4000 },
      { min: 9001, max: 11000 },
    ],
    filter: { length: { min: 50, max: 50 } },
    most: Infinity,
    generator: 'python',
  };
  const take = async () => (clock += 300);
  await runSearch(search, take, { isTTY: true, write: (text) => (written += text) }, () => clock);
  expect(written).toBe('Searched 66% of 6,000 seeds; 0 games so far\r\x1b[K');
});

test.each([
  ['games', '--seeds'],
  ['games --seeds 9-1', 'Did you mean 1-9?'],
  ['games --seeds 1-2.5', 'whole numbers'],
  ['games --seeds 0-10000000', 'at most 10,000,000 seeds'],
  ['games --seeds 1-9 --winner 5', '--winner must be'],
  ['games --seeds 1-9 --length 40-50', '0 to 42 moves'],
  ['games --seeds 1-9 --first 0', '--first must be'],
  ['games --seeds 1-1001 -o {seed}.svg', 'at most 1,000 pictures'],
  ['games --seeds 1-37 -o sheet.png', 'use -o sheet.pdf'],
  ['games --seeds 1-9 -o sheet.gif', 'cannot move'],
  ['games --seeds 1-9 -o {seed}/a.png', "not in a folder's"],
  ['games --seeds 1-9 -o {Seed}.png', 'Did you mean {seed}?'],
  ['games --seeds 001-003', 'Leave out the zeros'],
  ['games --seeds 1-9,4', 'the seed 4 twice'],
  ['games --seeds 1 --title Lab', '--title is for a saved picture'],
  ['games --seeds 1 --paper a4', '--paper is for a saved picture'],
  ['games --seeds 1 --paper a4 -o sheet.png', '--paper is for the pages of a PDF'],
  ['games --seeds 1 --paper a3 -o sheet.pdf', '--paper must be "a4" or "letter"'],
  ['games --seeds 1 --title Lab -o {seed}.pdf', '--title is for a sheet'],
  ['games --seeds 1 --paper a4 -o {seed}.pdf', '--paper is for a sheet'],
  ['games --seeds 1 --list-moves -o {seed}.png', '--list-moves is for a sheet'],
  ['games --seeds 1 --stop-at-win', '--stop-at-win is for a saved picture'],
  ['games --seeds 1 --list-moves --json', 'has the moves already'],
  [`games --seeds 1 --title ${'x'.repeat(101)} -o sheet.pdf`, 'up to 100 characters'],
  ['game --seed x --generator python', 'A Python seed is a whole number'],
  ['game --moves a1 --generator python', 'is for a game from a seed'],
  ['game --seed 42 --step 36', 'runs from 0 to 35'],
  ['game --seed 42 --step 3 --animated -o a.svg', 'Keep one'],
])('%s is refused', async (line, cause) => {
  const { run, names } = folderWith();
  expectRefusal(await run(line), cause);
  expect(names()).toEqual([]);
});

test('game --step shows the game so far, which is no tie', async () => {
  const { run, read } = folderWith();
  expect((await run('game --seed 42 --step 7')).stdout).not.toMatch(/tie|wins/);
  expect((await run('game --seed 42 --step 8')).stdout).toContain('Sea Turtle wins');
  const { stdout } = await run('game --seed 42 --step 7 --no-legend -o a.svg --json');
  expect(JSON.parse(stdout)).toEqual(resolveGame(randomGame(42).slice(0, 7)));
  expect(read('a.svg')).toBe(toSVG(drawGame(randomGame(42).slice(0, 7), { outcome: false, legend: false })));
});
