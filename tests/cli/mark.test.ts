import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectRefusal, folderWith } from './folder.ts';

const SOLUTION = readFileSync(new URL('../marking/solution.py', import.meta.url), 'utf8');
const SCRIPT = `const heights = {};
export default (t, moves) => {
  for (const [column, token] of moves) {
    heights[column] = (heights[column] ?? -1) + 1;
    t.teleport(100 * 'abcdefg'.indexOf(column) - 300, 100 * heights[column] - 250);
    t.dot(90, ['red', 'gold', 'teal', 'navy'][token - 1]);
  }
};`;

test('a class in both languages is marked on a seed', async () => {
  const folder = folderWith({
    'course.py': 'SIDE = 100',
    'class/ann.py': `import course\n${SOLUTION.replace('done()', "input('Press Enter')")}`,
    'class/ben.js': SCRIPT.replace('of moves', 'of moves.length === 20 ? moves : moves.slice(0, 1)'),
    'class/cy.ts': SCRIPT,
    'class/di.js': 'export default (t, moves) => { while (moves) {} };',
  });
  const { status, stdout } = folder.run('mark class --seeds 2 --with course.py --timeout 4 --json -o marks.csv');
  const rows = JSON.parse(stdout);
  expect([status, ...rows.map(({ verdict }) => verdict)]).toEqual([1, 'right', 'wrong', 'right', 'error']);
  expect(rows[1]).toEqual({
    file: 'class/ben.js',
    verdict: 'wrong',
    message: expect.stringMatching(/^Seed 2: \w\d is empty, where move 2 put token \d\./),
    warnings: expect.any(Array),
    cases: [
      {
        name: 'seed 2',
        verdict: 'wrong',
        cells: expect.arrayContaining([expect.objectContaining({ found: 'empty' })]),
      },
    ],
  });
  expect(rows[3].cases).toHaveLength(1);
  expect(folder.read('marks.csv')).toContain('ben.js');
  expect((await folder.start('mark class/cy.ts')).status).toBe(0);
});

test('an exercise is held against a model in either language, on each seed, with no turtle in its picture', () => {
  const square = 'for (let i = 0; i < 4; i++) t.forward(80).left(90);';
  const folder = folderWith({
    'model.py': "from turtle import *\nshape('turtle')\nfor _ in range(4): fd(80); lt(90)",
    'class/ann.py':
      "import turtle\nturtle.Turtle('circle')\nt = turtle.Turtle()\nt.lt(90)\nfor _ in range(4): t.fd(80); t.rt(90)",
    'class/ben.js': `t.penColor('red');\n${square}`,
    'class/cy.js': square.replace('4', '3'),
    'dice/model.js': 't.dot(t.random(20, 200)).teleport(200, 0).dot(20 + 100 * Math.random());',
    'dice/same.js': 't.teleport(200, 0).dot(20 + 100 * Math.random()).teleport(0, 0).dot(t.random(20, 200));',
  });
  const verdicts = (args) => JSON.parse(folder.run(`mark ${args} --json`).stdout).map(({ verdict }) => verdict);
  expect(verdicts('class --like model.py')).toEqual(['right', 'wrong', 'wrong']);
  expect(verdicts('class/cy.js class/ben.js --like class/ann.py --ignore color').sort()).toEqual(['right', 'wrong']);
  const { stdout } = folder.run('draw dice/model.js --json');
  const [{ radius }, second] = JSON.parse(stdout).nodes;
  folder.write({ 'dice/fixed.js': `t.dot(${2 * radius}).teleport(200, 0).dot(20 + 100 * Math.random());` });
  expect([second.kind, ...verdicts('dice --like dice/model.js')]).toEqual(['dot', 'right', 'right']);
  expect(verdicts('dice --like dice/model.js --seeds 1-3')).toEqual(['wrong', 'right']);
});

test.each([
  ['a.js --ignore color', '--ignore is for --like'],
  ['a.js --like b.js --ignore size', '--ignore'],
  ['a.js --like b.js --stop-at-win', 'are for boards'],
  ['a.js --stop-at-win --no-stop-at-win', 'can use only one'],
  ['a.js --seeds 1-51', '50'],
  ['a.js --seeds week', 'whole number'],
  ['a.js -o marks.png', '.html'],
  ['a.js --like blank.js', 'The model cannot be used. It draws nothing.'],
  ['a.js --like broken.js', 'The model cannot be used. broken.js:1:'],
  ['a.js --like absent.py', 'no such file'],
])('mark %s is refused', (args, cause) => {
  const folder = folderWith({
    'a.js': SCRIPT,
    'b.js': 't.dot(9);',
    'blank.js': 'export default () => {};',
    'broken.js': 't.dott();',
  });
  expectRefusal(folder.run(`mark ${args}`), cause);
});

test('a solution is a theme, and what it writes is not saved', () => {
  const folder = folderWith({
    'skies.py': `open('log.txt', 'w').write('a')\n${SOLUTION}`,
    'dots.js': SCRIPT,
    'other.py': 'pass',
  });
  expect(folder.run('game --seed 1 --theme skies.py -o a.svg')).toMatchObject({ status: 0, stderr: '' });
  expect(folder.read('a.svg')).toMatch(/skies.*#191970/s);
  expect(folder.run('game --seed 1 --theme dots.js -o a.svg').status).toBe(0);
  expect(folder.read('a.svg')).toMatch(/dots.*#000080/s);
  expectRefusal(folder.run('game --seed 1 --theme other.py'), 'has no play_game');
  expect(folder.names()).toEqual(['a.svg', 'dots.js', 'other.py', 'skies.py']);
});

test.each([
  ['import course', '--with FILE'],
  ['input()\ninput()', '< answers.txt'],
  ['import turtle\nturtle.fd(9)', '--like FILE'],
])('the program %j leads to the advice %s, and no other', (code, advice) => {
  const { stdout } = folderWith({ 'a.py': code }).run('mark a.py');
  expect(stdout.match(/--with FILE|< answers\.txt|--like FILE/g)).toEqual([advice]);
});
