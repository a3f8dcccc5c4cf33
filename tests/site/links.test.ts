import fc from 'fast-check';
import { drawGame, randomDeal, reachableTargets, TurtleboardError } from 'turtleboard';
import { expect, test } from 'vitest';
import { packFiles } from '../../src/site/code-files/code-link.ts';
import { parseLink as classroom } from '../../src/site/pages/classroom/link.ts';
import { parseLink as diagrams } from '../../src/site/pages/diagrams/link.ts';
import { FILTERS, ORDERS, readListing } from '../../src/site/pages/make24/history/listing.ts';
import { formatLink, parseLink as replay } from '../../src/site/pages/replay/link.ts';
import { parseViewState } from '../../src/site/pages/studio/link.ts';
import { VIEWS } from '../../src/site/pages/studio/views/picture.ts';
import { parseLink as versus } from '../../src/site/pages/versus/use-match.ts';
import { fingerprint } from '../../src/site/storage/record.ts';
import { linkTo } from '../../src/site/ui/address.ts';
import { choiceIn, LinkReader } from '../../src/site/ui/link-reader.ts';

const SOUND = {
  seed: ['42', '0', 'é 日本'],
  moves: ['c2 d1', 'a1 a1 a1 a1 a1 a1', '[["c",2]]'],
  theme: ['reef'],
  'stop-at-win': ['true', 'false'],
  outcome: ['true', 'false'],
  step: ['0', '2'],
  draft: ['a'],
  code: [packFiles([{ name: 'Dot', code: 'export default (t) => t.dot();' }])],
  show: ['tree', 'deal', 'board'],
  rules: ['countdown', 'make24'],
  tiles: ['2 3 4', '3,3,8,8', '1 2 3 4 5 6'],
  target: ['24', '952'],
  large: ['0', '4'],
  difficulty: ['easy', '101-200'],
  working: ['(2 + 3) × 4'],
  solution: ['1'],
  expression: ['2 + 3 × 4'],
  highlight: ['1'],
  caption: ['<b>'],
  palette: ['dark'],
  animated: ['true'],
  loop: ['false'],
  width: ['300'],
  view: ['game'],
  token: ['2'],
  sort: ['oldest'],
  class: ['quick'],
};
const AWKWARD = [
  '',
  ' ',
  '-1',
  '1.5',
  '1e999',
  'NaN',
  '9'.repeat(400),
  '__proto__',
  'constructor',
  '%',
  '%E0%A4',
  '\0',
];

const junk = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary' }), fc.json());
// With a right check, damaged code gets as far as being unpacked.
const forged = fc.stringMatching(/^[\w-]{1,40}$/).map((letters) => `1.${letters}.${fingerprint(letters)}`);

function linksWith(keys) {
  const entry = fc.constantFrom(...keys).chain((key) => {
    const sound = fc.constantFrom(...SOUND[key]);
    const patched = fc.tuple(sound, fc.nat(12), junk).map(([text, at, patch]) => text.slice(0, at) + patch);
    return fc.tuple(fc.constant(key), fc.oneof(sound, sound, patched, key === 'code' ? forged : junk));
  });
  return fc
    .array(fc.oneof({ arbitrary: entry, weight: 12 }, fc.tuple(junk, junk)), { maxLength: 6 })
    .map((entries) => new URLSearchParams(entries.map((pair) => pair.join('=')).join('&')));
}

const forAnyLink = (keys, check) => fc.assert(fc.property(linksWith(keys), check), { seed: 1, numRuns: 300 });

test('any link to Replay gives a game that can be drawn, and whose own link has no fault', { tags: 'slow' }, () => {
  forAnyLink(['seed', 'moves', 'theme', 'stop-at-win', 'outcome', 'step', 'draft', 'code'], (query) => {
    const read = replay(query);
    const { markers } = drawGame(read.replay.game.moves, { stopAtWin: read.replay.stopAtWin });
    expect(read.step ?? 0).toBeLessThanOrEqual(markers.length);
    const again = replay(new URLSearchParams(linkTo('', formatLink(read.replay, read.step)).slice(2)));
    expect([again.replay.game.moves, again.step, again.faults]).toEqual([read.replay.game.moves, read.step, {}]);
  });
});

test('any link to Diagrams fills every field with something that it can hold', () => {
  forAnyLink(Object.keys(SOUND).slice(0, -4), (query) => {
    const { draft, step = 0 } = diagrams(query);
    expect(draft).toMatchObject({
      tiles: expect.any(String),
      target: expect.any(String),
      show: expect.stringMatching(/^(deal|tree|lines|brackets)$/),
      rules: expect.stringMatching(/^(countdown|make24)$/),
      palette: expect.stringMatching(/^(light|dark|auto)$/),
    });
    expect([step, draft.width ?? 1].every((value) => Number.isFinite(value) && value >= 0)).toBe(true);
  });
});

test('any link to Classroom gives options that can be dealt', () => {
  forAnyLink(['tiles', 'target', 'seed', 'large', 'difficulty'], (query) => {
    const { seed = 1, large, difficulty } = classroom(query);
    expect(randomDeal(seed, { large, difficulty }).tiles).toHaveLength(6);
  });
});

test('any link to Versus with a puzzle in it gives legal tiles, or says what is wrong', () => {
  forAnyLink(['tiles', 'target'], (query) => {
    const { puzzle, fault } = versus(query);
    if (puzzle) expect(() => reachableTargets(puzzle.tiles, { min: puzzle.target, max: puzzle.target })).not.toThrow();
    else if (query.has('tiles') || query.has('target')) expect(fault).toMatch(/^This link is damaged\. \S/);
  });
});

test("any link gives a view of the Studio and a listing of Make 24's history", () => {
  forAnyLink(['view', 'token', 'seed', 'sort', 'class'], (query) => {
    const [{ view, token }, { order, filter }] = [parseViewState(query), readListing(query)];
    expect([VIEWS[view], ORDERS[order], FILTERS[filter]].map((name) => typeof name)).toEqual(Array(3).fill('string'));
    expect(Number.isInteger(token) && token >= 0).toBe(true);
  });
});

test.each([
  ['Replay', replay, 'seed=42&step=3', 'sed=42'],
  ['Diagrams', diagrams, 'tiles=2+3+4&target=24', 'tile=2+3+4'],
  ['Classroom', classroom, 'seed=7&large=2', 'Seed=7'],
  ['Versus', versus, 'tiles=2+3+4&target=24', 'tiels=2+3+4'],
])("%s passes over other people's keys, and tells of a slip for one of ours", (_, parse, sound, slip) => {
  const read = (query) => parse(new URLSearchParams(query));
  expect(read(`${sound}&utm_source=mail&utm_medium=a&fbclid=b&gclid=c&ref=d&si=e&authuser=0`)).toEqual(read(sound));
  expect(JSON.stringify(read(slip))).toMatch(/This link is damaged.*Did you mean/);
});

test('a reader keeps what is sound, and says each fault once, beside its field', () => {
  const refuse = (text) => {
    throw new TurtleboardError('bad-link', `Not ${text}.`);
  };
  const link = new LinkReader(new URLSearchParams('a=1&b=x&c=x&d=y&sede=1'));
  expect([link.read('a', Number), link.read('missing', refuse), link.faults]).toEqual([1, undefined, {}]);
  expect([link.read('b', refuse), link.read('c', refuse), link.read('d', refuse, 'seed')]).toEqual(
    Array(3).fill(undefined),
  );
  link.refuseSlips(['a', 'b', 'c', 'seed']);
  expect(link.faults).toEqual({
    link: 'This link is damaged. Not x. There is no key "sede". Did you mean "seed"?',
    seed: 'This link is damaged. Not y.',
  });
});

test('a reader does not blame the link for a bug', () => {
  expect(() => new LinkReader(new URLSearchParams('a=1')).read('a', (text) => text.missing())).toThrow(TypeError);
});

test('a key that picks a view is passed over unless it names one', () => {
  const viewIn = (text) => choiceIn(new URLSearchParams(text), 'view', VIEWS);
  expect(['view=all', 'view=All', 'view=constructor', ''].map(viewIn)).toEqual([
    'all',
    undefined,
    undefined,
    undefined,
  ]);
});
