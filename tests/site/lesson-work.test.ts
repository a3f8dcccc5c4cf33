import { expect, test } from 'vitest';
import { recall, save } from '../../src/embed/lesson/work.ts';
import { fnv1a } from '../../src/text/fnv1a.ts';
import { stubLocalStorage } from './local-storage.ts';

/** Such as "A/forward 10#first": a heading, the code, and an id. */
function examplesOf(page) {
  return page.map((text) => {
    const [, heading = '', original, id = ''] = /^(?:(\w+)\/)?([^#]*)(?:#(\w+))?$/.exec(text);
    const language = original.startsWith('import') ? 'python' : 'js';
    return { original, marks: { id, language, source: fnv1a(original), heading: fnv1a(heading), intro: 0 } };
  });
}

let visits = 0;

/** Edits one example of a page, and gives the place that the edit has on each later page. A reload comes between. */
function placeOfEdit(before, index, after) {
  const storage = stubLocalStorage();
  const [examples, page] = [examplesOf(before), `${++visits} `];
  const work = { code: 'mine', original: examples[index].original, page: examples.map(({ marks }) => marks), index };
  save(`${page}from an earlier visit`, work);
  const place = recall(page, examplesOf(after)).findIndex(({ work }) => work?.code === 'mine');
  expect(Object.keys(storage)).toHaveLength(1);
  return place;
}

test.each([
  ['nothing changes', ['a', 'b'], 1, ['a', 'b'], 1],
  ['one is added above', ['a', 'b'], 0, ['new', 'a', 'b'], 1],
  ['they change places', ['a', 'b', 'c'], 0, ['c', 'b', 'a'], 2],
  ['it has twins', ['a', 'a', 'a'], 1, ['new', 'a', 'a', 'a'], 2],
  ['a twin is added above, under another heading', ['B/a'], 0, ['A/a', 'B/a'], 1],
  ['a twin is added below, under another heading', ['B/a'], 0, ['B/a', 'C/a'], 0],
  ['it is rewritten', ['a', 'b', 'c'], 1, ['a', 'other', 'c'], 1],
  ['it is changed, and its twin is not', ['a', 'a'], 0, ['changed', 'a'], 0],
  ['it is changed, and one is added above', ['forward 10'], 0, ['circle 3', 'forward 20'], 1],
  ['it is changed, and one is added below', ['forward 10'], 0, ['forward 20', 'circle 3'], 0],
  ['it has an id, and is rewritten and moved', ['a#x', 'b'], 0, ['a', 'b', 'other#x'], 2],
  ['it is removed', ['a', 'b', 'c'], 1, ['a', 'c'], -1],
  ['it is removed, and one is added elsewhere', ['a', 'b', 'c'], 1, ['new', 'a', 'c'], -1],
  ['one in another language takes its place', ['a'], 0, ['import turtle'], -1],
  ['one with another id takes its place', ['a#x'], 0, ['b#y'], -1],
])('an edit follows its example when %s', (_, before, index, after, expected) => {
  expect(placeOfEdit(before, index, after)).toBe(expected);
});

test('examples that take turns in one place keep their edits apart', () => {
  stubLocalStorage();
  const [first, second] = [examplesOf(['forward 10']), examplesOf(['forward 20'])];
  const [{ key }] = recall('tabs ', first);
  save(key, { code: 'mine', original: 'forward 10', page: [first[0].marks], index: 0 });
  expect(recall('tabs ', second)).toEqual([{ key: expect.not.stringContaining(key) }]);
  expect(recall('tabs ', first)[0].work.code).toBe('mine');
});
