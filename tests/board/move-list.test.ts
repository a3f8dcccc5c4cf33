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
  'column token\nc 2\nd 1\nc 4\nGame over!',
  'Room B2\ncolumn,token\nc,2 # first\n# d,3\nd,1\nc,4',
  'Year 9 B\n2024-03-01\n1. c2\n2. d1\n3. c4\nThe end',
  'Move 1: column c, token 2\nMove 2: column d, token 1\nMove 3: column c, token 4',
  '#1 c2\n#2 d1\n#3 c4',
  'No,Move\n1,c2\n2,d1\n3,c4',
  '0,c,2\n1,d,1\n2,c,4',
  'Friday (period 2): c2 d1 /* a1 */ c4 // b3',
  '```text\n- c2\n- d1\n- c4\n```',
  "const moves: Move[] = [['c', 2], ['d', 1], ['c', 4]];",
  "# column, token\ng1 = [['c', 2], # ['a', 1],\n ['d', 1], ['c', 4]]\nplay_game(g1)",
  "[{ token: 2, column: 'c' }, { column: 'd', token: 1 }, { column: 'c', token: 4 }]",
  '{"column":"c","token":2}\n{"column":"d","token":1}\n{"column":"c","token":4}',
  "1) ['c', 2]\nPlayer 1 is next\n2) ['d', 1]\n3) ['c', 4]",
  '["c2", "d1", "c4"]',
  '{"title": "Year 9 B", "moves": "c2 d1 c4"}',
  '{"title": "Game #3", "data": {"moves": ["c2", "d1", "c4"], "cells": [["a", 1]]}, "tags": []}',
  '[{"seed": 4, "moves": [["c", 2], ["d", 1], ["c", 4]]}]',
  '[{"turn":1,"column":"c","token":2},{"turn":1,"column":"d","token":1},{"turn":2,"column":"c","token":4}]',
  "[['c' '2']\n ['d' '1']\n ['c' '4']]",
  "[Move(column='c', token=2), Move(column='d', token=1), Move(column='c', token=4)]",
  "toSVG(drawGame([['c', 2], ['d', 1], ['c', 4]], { theme: reef }));",
  "In [3]: moves\nOut[3]: [['c', 2], ['d', 1], ['c', 4]]",
  "Hi :(\n> moves = [\n>   ['c', 2], ['d', 1], ['c', 4],\n> ] (3 moves)\nOK",
  "import turtle\ngame = [['c', 2], ['d', 1], ['c', 4]]\ndef play(game=None):\n  goto(0, 0)\nprint(len(game))",
  'moves = """\nc2 d1\nc4\n"""',
  "Welcome to the game!\n['c', 2]\nColumn c is not full\n['d', 1]\n['c', 4]\nThere were 3 moves generated\nNone",
  "Room B2\nAlice\n['c', 2]\nBob\n['d', 1]\nAlice\n['c', 4]\nWinning move: c4",
  "(2) ['c', 2]\n(2) ['d', 1]\n(2) ['c', 4]",
  'Game 1\nc2 d1 c4\nToken 2 won after 1 move',
  'Round 1: c2 d1\nRound 2: c4',
  '  1. c2 d1\n  2. c4',
  "Ann: ['c', 2]\nBob: ['d', 1]\nAnn: ['c', 4]",
  'Lesson 3\nc2 d1 c4\nHeight: 2',
  '"c","2"\n"d","1"\n"c","4"',
  'game,column,token\nFriday,c,2\n,d,1\nFriday,c,4',
  'move,column,token\n,c,2\n2,d,1\n3,c,4',
  'Player,Column,Token #\n1,c,2\n2,d,1\n3,c,4',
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

const LIST = "[['c', 2], ['d', 1]]";

test.each([
  [`${LIST}\n${LIST}`, 'second move list on line 2'],
  [`[${LIST}, []]`, 'second move list'],
  ['{"moves": "c2"}\n{"moves": "d1"}', 'second move list on line 2'],
  ['{"moves": "c2", "next": {"moves": "d1"}}', 'second move list'],
  ['["c2 d1", "a1 b2"]', 'a1 b2'],
  ['[{"game":"x","column":"c","token":2},{"game":"y","column":"d","token":1}]', 'Game y'],
  ['seed,column,token\n7,c,2\n8,d,1', 'line 3'],
  ['column,token,column2,token2\nc,2,a,1', 'twice'],
  ['Ann column,Ann token,Bob column,Bob token\nc,2,a,1', 'line 1'],
  ['Ann,,Bob,\nc,2,a,1', 'Ann,,Bob'],
  ['Game 1\nc2 d1\nGame 2', 'Game 2'],
  ['# Game 1\nc2 d1\n# Game 2\na1', '"# Game 2" on line 3'],
  ['column,token\nc,2\n# Game 2\na,1', '"# Game 2" on line 3'],
  ['## Monday\nc2 d1\n## Tuesday\na1', 'Tuesday'],
  ['Monday: c2 d1\nTuesday: a1', 'Tuesday'],
  ['```\nc2 d1\n```\n```\na1\n```', 'line 3'],
  ['c2 d1\n-----\na1 b2', '-----'],
  ['c2\n---\nd1\n---\nc4', '"---" on line 2'],
  ['Ann: c2\nBob: d1\nAnn: c4', '"Bob: d1" on line 2'],
  ['Round 1: c2 d1\nRound 2: c4 d2\nRound 1: a1 b2', 'line 3'],
  ["Monday: ('c', 2) ('d', 1)\nTuesday: ('a', 1)", 'line 2'],
  ["['c', 2]\n['d', 1]\nLast move: ['d', 1]", 'line 3'],
  ["['c', 2]\nGame over!\n['a', 1]", 'Game over!'],
  ["Here is Al's\n['c', 2]\n['d', 1]\nHere is Bo's\n['a', 1]", "Here is Bo's"],
])('refuses the two games in %j', (text, message) => {
  expect(refusal(text)).toContain(message);
  expect(() => parseMoves(text)).toThrow(expect.objectContaining({ code: 'ambiguous-move-list' }));
});

test.each([
  ['moves = LIST + other', '"+ other" on line 1'],
  ['moves = 2 * LIST', '2 *'],
  ['moves = LIST[:1]', '[:1]'],
  ['moves = LIST if short else other', 'if short'],
  ['moves = short ? other : LIST', 'short ?'],
  ['moves = [...LIST, ...other]', '...other'],
  ['moves = [*LIST]', '[*'],
  ['moves = list(reversed(LIST))', 'reversed'],
  ['moves = LIST\n  .slice(1)', '".slice(1)" on line 2'],
  ['play(LIST * 2)', '* 2'],
  ['{"moves": LIST * 2}', '* 2'],
  ['moves = LIST\nmoves.append(last)', '"moves.append(last)" on line 2'],
  ['moves = LIST; moves.pop()', 'moves.pop()'],
  ['moves = LIST\nmoves[0][1] = 3', 'moves[0][1] = 3'],
  ['moves = LIST\nplay(moves[:1])', 'moves[:1]'],
  ['moves = LIST\nrandom.shuffle(moves)', 'shuffle'],
  ['moves = LIST\nsame = moves\nsame.pop()', 'same = moves'],
  ['game = "c2 d1"\ngame *= 2', 'game *= 2'],
  ['reverse_moves(LIST)', '"reverse_moves(…)" on line 1'],
  ['play_game(reverse_moves(LIST))', 'reverse_moves'],
  ['play_game (reverse_moves (LIST))', 'reverse_moves'],
  ['mirror_game(list(LIST))', 'mirror_game'],
  ['board.print(LIST)', 'board.print'],
  ['reverse_moves(parseMoves("c2 d1"))', 'reverse_moves'],
  ['moves = LIST\nplay_game(reverse_moves(moves))', '"reverse_moves(…)" on line 2'],
  ['moves = LIST\nplay_game(\n  flip(2, game=list(moves)))', '"flip(…)" on line 3'],
  ['moves = LIST\nflip(short ? moves : other)', 'flip'],
  ['moves = LIST\nplay(*moves)', 'play(…)'],
  ['moves = LIST\ncopy = list(moves)\nplay_game(flip(copy))', 'flip'],
  ['moves = LIST\ncopy = list(moves)\ncopy.reverse()', 'copy.reverse()'],
  ['moves = LIST\nplay_game(moves.map(flip))', 'moves.map'],
  ['def main():\n  play_game(flip(moves))\nmoves = LIST', '"flip(…)" on line 2'],
  ['data = {"moves": LIST}\nplay_game(flip(data["moves"]))', 'flip'],
  ['const data = { moves: LIST };\nplay_game(flip(data.moves));', 'flip'],
  ['game = "c2 d1"\nplay_game(flip(game))', 'flip'],
  ['game = "c2 d1"\nplay_game(game)', '"play_game(game)" on line 2'],
  ['moves = LIST\nplay_game(list(moves) * 2)', '* 2'],
  ["['a', 1] * 3", '* 3'],
  ["for i in range(3):\n  drop('a', 1)", 'for i in range(3)'],
])('does not run %j', (code, message) => {
  const text = code.replace('LIST', LIST);
  expect(refusal(text)).toContain(message);
  expect(() => parseMoves(text)).toThrow(expect.objectContaining({ code: 'bad-move-list' }));
});

test.each([
  ["[['a', 1] for i in range(3)]", 'for i in range(3)'],
  ["[['a', 1], *g1]", 'Move 2: "*g1"'],
  ["[['a', 1], ... 5 more items]", 'Move 2: "... 5 more items" stands for moves that were left out'],
  [`${LIST}\n[truncated]`, 'Move 3: "[truncated]"'],
  ['c2 d1 …', 'Move 3: "..."'],
  ['column,token\nc,2\n...,...\nd,1', 'Move 2: "...,..."'],
  ['c2 then d1 then', 'Move 3: the list stops'],
  ['{"moves": [["c", 2]], "winner": nu', 'Move 2: the list stops'],
  ["['c', 2]\nFinished after 3 moves", 'Line 2 says "Finished after 3 moves", but the list has 1 move.'],
  ['{"tags": []}', 'No moves were found'],
  ['tags = []\ngame = "c2"', 'outside the brackets'],
  [`${LIST}\nAl: a1\nBo: b2`, 'outside the brackets'],
  [`${LIST}\nhhh 9`, 'Move 3: "hhh 9"'],
  ['["c2": "d1"]', 'Move 1'],
  ['1. c2\n1. d1\n1. c4', 'Move 2: it is numbered 1, so another game'],
  ['1. c2\n2. d1\n3 oops 4', 'See line 3'],
  ['[{"player": 1, "column": "c", "tokn": 2}]', 'Move 1: the token is missing'],
  ['1. c2\n2. d1\n1. a1', 'Move 3: it is numbered 1, so another game'],
  ['1. c2 d1 c4\n2. a1 b2 c3', 'Move 4: it is numbered 2'],
  ['move,column,token\n1,c,2\n1,d,1', 'Move 2: it is numbered 1'],
  [',column,token\n0,c,2\n1,d,1\n0,a,1', 'Move 3: it is numbered 0'],
  ["Move 1: ['c', 2]\nMove 3: ['c', 4]", 'Move 2: it is numbered 3'],
  ["Monday\n['c', 2]\n['d', 1]\nTuesday\n['a', 1]", 'Move 3: "Tuesday"'],
  ['c,2,,a,1', 'Move 2: its place is empty'],
  ['1 d1', 'Move 1: the column is missing'],
  ['1 d1 c4', 'Move 1: the column is missing'],
  ['1. c 2. d1', 'Move 1: the token is missing'],
  ['null\nd1', 'Move 1: "null"'],
  ['#,2\nd,1', 'Move 1'],
  ['c,#DIV/0!\nd,1', 'Move 1'],
  ['c,about 2\nd,1', 'Move 1'],
  ['c2\noops', 'Move 2: "oops"'],
  ['c2\nCrab 2', 'Move 2: "Crab 2"'],
  ['Ann: c2\nBob: d', 'Move 2: "Bob: d"'],
  ['column c, token 2\ncolumn d, tokn 1', 'Move 2'],
  ['name,column,token\nAlice,c,2\nAlice,,', 'Move 2'],
  ["[xc', 2], ['d', 1]", 'Move 1'],
  ['Friday\n/* two\nlines */\nc,2\nh,1', 'See line 5 of the list: "h,1".'],
])('names what is amiss in %j', (text, message) => {
  expect(refusal(text)).toContain(message);
});

const GAME = randomGame(42).slice(0, 4);
const SPELLINGS = [
  formatMoves(GAME),
  JSON.stringify(GAME),
  JSON.stringify(GAME.map(([column, token], index) => ({ player: index + 1, column, token }))),
  GAME.join('\n'),
  ['column,token', ...GAME].join('\n'),
  GAME.map(([column, token]) => `['${column}', ${token}]`).join('\n'),
  GAME.map(([column, token], index) => `Move ${index + 1}: column ${column}, token ${token}`).join('\n'),
];

test.each(SPELLINGS)('one slip never makes another game of %j', (text) => {
  const right = `read as ${formatMoves(GAME)}`;
  expect(refusal(text)).toBe(right);
  const slips = [...text].flatMap((_, at) =>
    ['', ...'x9 ,\n"[](?.:'].flatMap((slip) => [0, 1].map((cut) => text.slice(0, at) + slip + text.slice(at + cut))),
  );
  expect(slips.filter((slip) => refusal(slip).startsWith('read as') && refusal(slip) !== right)).toEqual([]);
});

// Work that grew with the square of the length would take minutes on any of these, and fail by the time limit.
test.each(['[', '(a', ' ', 'é', 'x.', '"', '/*', '1,', 'game ', "['c',2] ", 'Title\n'])(
  'a quarter of a megabyte of %j is soon refused',
  (piece) => {
    const flood = piece.repeat(2 ** 18 / piece.length);
    for (const text of [`${flood}h9!`, `x = ${LIST}\n${flood}\nh9`, `column,token\nc,2\n${flood}\nh,9`]) {
      expect(() => parseMoves(text)).toThrow(TurtleboardError);
    }
  },
  30_000,
);

test('a list may be 1 MB and no more', () => {
  expect(parseMoves('c2'.padEnd(2 ** 20))).toEqual([['c', 2]]);
  expect(() => parseMoves('c2'.padEnd(2 ** 20 + 1))).toThrow('1 MB');
});

test('moves are written as Python only when that is asked for', () => {
  const games = [parseMoves('c2 d1'), []];
  expect(games.map((moves) => formatMoves(moves, { as: 'python' }))).toEqual(["[['c', 2], ['d', 1]]", '[]']);
  expect(games.map(formatMoves)).toEqual(['c2 d1', '']);
  expect(() => formatMoves([], { as: 'pyhton' })).toThrow('Did you mean "python"?');
  expect(() => formatMoves([], 'python')).toThrow('takes its options in braces');
});

test('what is written is read back', () => {
  expect(parseMoves(formatMoves([]))).toEqual([]);
  const roundTrip = fc.property(fc.integer(), (seed) => {
    const moves = randomGame(seed);
    const csv = ['column,token', ...moves].join('\n');
    for (const text of [
      formatMoves(moves),
      formatMoves(moves, { as: 'python' }),
      csv,
      JSON.stringify(resolveGame(moves), null, 2),
    ]) {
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

/** The forms in the docs: what opens the moves, how each is written, what separates them, and what closes them. */
const FORMS = [
  ['', (c, t) => `${c}${t}`, ' ', ''],
  ['Friday: ', (c, t) => `${c}${t}`, ', ', ''],
  ['', (c, t) => `${c},${t}`, '\n', ''],
  ['', (c, t, n) => `${n}. ${c}${t}`, '\n', ''],
  ['', (c, t, n) => `Move ${n}: column ${c}, token ${t}`, '\n', ''],
  ['', (c, t) => `['${c}', ${t}]`, '\n', ''],
  ['', (c, t) => `Ann plays ('${c}', ${t})`, '\nThe next player is thinking\n', ''],
  ['', (c, t) => `{"column": "${c}", "token": ${t}}`, '\n', ''],
  ['moves = [', (c, t) => `['${c}', ${t}]`, ',\n  ', ']\nplay_game(moves)'],
  ['{"seed": 7, "moves": [', (c, t) => `"${c}${t}"`, ', ', ']}'],
  ['column,token\n', (c, t) => `${c},${t}`, '\n', ''],
  ['Name;Token;Column\n', (c, t) => `Ann;${t};${c}`, '\n', ''],
  ['| move | column | token |\n|---|---|---|\n', (c, t, n) => `| ${n} | ${c} | ${t} |`, '\n', ''],
];
const SAVES = [
  (text) => text,
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(text, 'latin1'),
];
const written = fc.record({
  moves: fc
    .nat()
    .map((seed) => randomGame(seed).slice(0, 8))
    .filter((moves) => moves.length > 1),
  form: fc.constantFrom(...FORMS),
  title: fc.constantFrom('', 'Zoë and Al\n', 'Game 1\n\n', '# a1 b2\n'),
  closing: fc.constantFrom('', '\nGame over!', '\n\n// a1'),
  save: fc.constantFrom(...SAVES),
});
// A slip has no letter from a to g and no digit from 1 to 4, since with one it could write another sound move.
const slips = fc.record({
  move: fc.nat(),
  at: fc.nat(),
  cut: fc.nat(1),
  typed: fc.constantFrom('', ...'x9 ,;\n"\'[](){?.:'),
});

/** Throws unless `parse` gives the moves that each file was made from. It may refuse a file with a slip in a move. */
function fuzz(parse) {
  const property = fc.property(written, fc.option(slips), ({ moves, form, title, closing, save }, slip) => {
    const [opening, write, separator, end] = form;
    const texts = moves.map(([column, token], index) => write(column, token, index + 1));
    if (slip) {
      const index = slip.move % texts.length;
      const at = slip.at % texts[index].length;
      texts[index] = texts[index].slice(0, at) + slip.typed + texts[index].slice(at + slip.cut);
    }
    let result: unknown;
    try {
      result = parse(save(title + opening + texts.join(separator) + end + closing));
    } catch (error) {
      if (!slip || !(error instanceof TurtleboardError)) throw error;
      return void expect(error.message).toMatch(/^Move \d+|\bline \d+|^No moves were found/);
    }
    expect(result).toEqual(moves);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
}

test('a file gives the moves that it was made from, or after a slip a refusal that says where', () => fuzz(parseMoves));

function skippingFaults(file) {
  return refusal(file).startsWith('read as') ? parseMoves(file) : [];
}

test.each([
  ['loses a move', (file) => parseMoves(file).slice(1)],
  ['passes over a fault', skippingFaults],
  ['refuses a sound file', () => parseMoves('h1')],
])('that fuzz fails for a reader that %s', (_, parse) => expect(() => fuzz(parse)).toThrow('Property failed'));

test.each([
  ...[
    'play_game',
    'print',
    'console.log',
    'len',
    'list',
    'Object.freeze',
    'resolveGame',
    'Turtleboard.drawGame',
  ].flatMap((call) => [`${call}(LIST)`, `moves = LIST\n${call}(moves)`]),
  "const picture = drawGame(LIST);\nwriteFile('game.svg', toSVG(picture));",
  'moves = LIST\nfor i in range(len(moves)):\n  drop(moves[i])',
  'const moves = LIST;\nif (moves) wait(moves.length);',
  'moves = LIST\ndef play_game(moves):\n  pass',
  'def play_game(moves):\n  steps = enumerate(moves)\nmoves = LIST\nplay_game(moves)',
  'moves = LIST\nreport(moves=len(moves))',
  'Friday (LIST)',
])('a list is read from %j', (code) => expect(parseMoves(code.replace('LIST', LIST))).toEqual(parseMoves(LIST)));

test.each([
  [
    'Order,column,token\n1,e,3\n3,e,1\n2,a,4',
    'The column "order" numbers the rows, and has 3 on line 3 where 2 belongs',
  ],
  ['column;token;Zug\na;1;2,0\nb;1;1,0\nc;1;3,0', '"zug"'],
  ['| column | token | when |\n|-|-|-|\n| a | 1 | #3 |\n| b | 1 | #2 |\n| c | 1 | #1 |', '"when"'],
  [',column,token\n2,a,1\n0,b,1\n1,c,1', 'A column with no name'],
])('a table that has been sorted is refused: %j', (text, message) => expect(refusal(text)).toContain(message));

test.each([
  ['in order', 'Order,column,token\n1,e,3\n2,e,1\n3,a,4', 3],
  ['of two rows', 'Order,column,token\n2,e,3\n1,e,1', 2],
  ['with a copy of its tokens', 'player,column,token\n3,e,3\n1,e,1\n2,a,2', 3],
  ['with other numbers', 'row,column,token\n1,e,3\n2,e,1\n1,a,4', 3],
])('a table %s is played', (_, text, length) => expect(parseMoves(text)).toHaveLength(length));
