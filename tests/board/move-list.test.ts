import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, parseMoves } from '../../src/board/move-list.ts';
import { randomGame } from '../../src/board/random-game.ts';
import { resolveGame } from '../../src/board/rules.ts';
import { TurtleboardError } from '../../src/error.ts';
import cases from '../fixtures/move-lists.json';

function refusal(text) {
  try {
    return `read as ${formatMoves(parseMoves(text))}`;
  } catch (error) {
    if (error instanceof TurtleboardError) return error.message;
    throw error;
  }
}

test.each(cases.filter(({ moves }) => moves))('reads $form', ({ text, moves }) => {
  for (const input of [text, Buffer.from(text), Buffer.from(text, 'utf16le')]) expect(parseMoves(input)).toEqual(moves);
});

test.each(cases.filter(({ errorNames }) => errorNames))('refuses $form', ({ text, errorNames }) => {
  for (const name of errorNames) expect(refusal(text).toLowerCase()).toContain(name);
});

test.each([
  'token,column\n2,c\n1,d\n4,c',
  '#,Player,Column (a-g),Token type,Note\n1,Al,c,2,"good, b3\nnext"\n2,Bo,d,1,\n3,Al,c,4,',
  'sep=;\n"column";"token"\n"c";"2,0"\nd;1.0\nc;4\nTotal;7',
  'sep=;\nc;2,0\nd;1.0\nc;4',
  '# Game\n\n| Move | Column | Token |\n|--:|:-:|---|\n| 1 | `c` | 2 |\n| 2 | d | 1 |\n| 3 | c | **4** |\n\nA tie.',
  '  move  column  token\n  1     c       2\n  2     d       1\n  3     c       4',
  'Room B2\ncolumn,token\nc,2 # first\n# d,3\nd,1\nc,4',
  'Year 9 B\n2024-03-01\n1. c2\n2. d1\n3. c4\nThe end',
  'Move 1: column c, token 2\nMove 2: column d, token 1\nMove 3: column c, token 4',
  '#1 c2\n#2 d1\n#3 c4',
  'No,Move\n1,c2\n2,d1\n3,c4',
  '0,c,2\n1,d,1\n2,c,4',
  'Friday (period 2): c2 d1 /* a1 */ c4 // b3',
  '```text\n- c2\n- d1\n- c4\n```',
  "const moves: Move[] = [['c', 2], ['d', 1], ['c', 4]];",
  "# column, token\ng1 = [['c', 2], # ['a', 1],\n ['d', 1], ['c', 4]]\nplay(g1)",
  "[{ token: 2, column: 'c' }, { column: 'd', token: 1 }, { column: 'c', token: 4 }]",
  '{"column":"c","token":2}\n{"column":"d","token":1}\n{"column":"c","token":4}',
  "1) ['c', 2]\nPlayer 1 is next\n2) ['d', 1]\n3) ['c', 4]",
  '["c2", "d1", "c4"]',
  '{"title": "Year 9 B", "moves": "c2 d1 c4"}',
])('reads %j', (text) => {
  expect(formatMoves(parseMoves(text))).toBe('c2 d1 c4');
});

test.each([
  ["fixed_game_a0 = []\nfixed_game_a1 = [['c', 2]]", 'ambiguous'],
  ['column,token\nc,2\n\ncolumn,token\nd,1', 'more than one table'],
  ['c2\nd1xyzc4', 'Move 3: "xyzc"'],
  ['1. c2\n2. oops', 'Move 2'],
  ['token,column\n2,c\ntwo,dd', 'Move 2'],
  ['column,token,c,2\nd,1', 'Move 1'],
  ["['c', 2]\nxyz'd', 1]", 'Move 2'],
  ["['c', 2]\n['d'xyz 1]", 'Move 2'],
  ['[{"column":"c","token:2},{"column":"d","token":1}]', 'Move 1'],
  ['c2 d c4', 'Move 2: the token is missing'],
  ['c2 1 c4', 'Move 2'],
  ['c2 d12', 'Move 2 (d12)'],
  ['c2 d1.5', 'Move 2'],
  ['c2 d# c4', 'Move 2'],
  ['c2\noops\nc4', 'Move 2'],
  ['c,2\nd,one', 'Move 2'],
  ['crab,2\nd,1', 'Move 1'],
  ['c,2\nd,-1', 'Move 2'],
  ['column,token\nc,2\n,1', 'Move 2: the column is missing'],
  ['column,token\nc,2\n#REF!,1', 'Move 2'],
  ['column,token\nc,2,5', 'Move 1'],
  ['move,column,token\n1,c,2\n3,c,4', 'Move 2: it is numbered 3'],
  ["[['c', 2], ['d', 1]", 'Move 3: the list stops'],
  ["[['c', 2]], ['d', 1]]", 'Move 2'],
  ["[['c', 2], ['d', 1, 3]]", 'Move 2'],
  ["['c', 2]\n'd', 1]\n['c', 4]", 'Move 2'],
  ["['c', 2]\n['d', 1\n['c', 4]", 'Move 2'],
  ['[["c",2],null]', 'Move 2'],
  ['[{"column":"c"}]', 'Move 1: the token is missing'],
])('refuses %j', (text, message) => {
  expect(refusal(text)).toContain(message);
});

test('a list may be 1 MB and no more', () => {
  expect(parseMoves('c2'.padEnd(2 ** 20))).toEqual([['c', 2]]);
  expect(() => parseMoves('c2'.padEnd(2 ** 20 + 1))).toThrow('1 MB');
});

test('what is written is read back', () => {
  expect(parseMoves(formatMoves([]))).toEqual([]);
  const roundTrip = fc.property(fc.integer(), (seed) => {
    const moves = randomGame(seed);
    const csv = ['column,token', ...moves].join('\n');
    for (const text of [formatMoves(moves), csv, JSON.stringify(resolveGame(moves), null, 2)]) {
      expect(parseMoves(text)).toEqual(moves);
    }
  });
  fc.assert(roundTrip, { seed: 1 });
});

test('any input gives legal moves or a TurtleboardError', () => {
  const pieces = fc.constantFrom(...'[](){}"\',;:#|\n\t =cd12', 'column', 'token', 'moves', '/*', 'constructor');
  const input = fc.oneof(fc.string({ unit: pieces, maxLength: 40, size: 'max' }), fc.uint8Array());
  const answers = fc.property(input, (text) => expect(refusal(text)).toMatch(/^read as|move/i) && undefined);
  fc.assert(answers, { seed: 1, numRuns: 3000 });
});
