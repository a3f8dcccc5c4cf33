import { expect, test } from 'vitest';
import { parseLink } from '../../src/site/pages/classroom/link.ts';
import { formatPlace, type Place, parsePlace, START } from '../../src/site/pages/classroom/place.ts';
import { linkTo } from '../../src/site/ui/address.ts';

const PUZZLE = { tiles: [2, 2, 50], target: 200 };
const queryOf = (place: Place) => new URLSearchParams(linkTo('/classroom', formatPlace(place)).split('?')[1]);

test('a place comes back whole from its link, and the start adds nothing to one', () => {
  const place: Place = {
    view: 'explore',
    walk: { index: 2, step: 0, layout: 'tree', order: 0 },
    explore: { target: 104, leftOut: [1, 0], walk: { index: 0, step: 1 } },
  };
  expect(parsePlace(queryOf(place), PUZZLE)).toEqual(place);
  expect(parseLink(queryOf(place)).fault).toBeUndefined();
  expect(queryOf(START).size).toBe(0);
});

test.each([
  'view=constructor&layout=toString',
  'solution=0&step=-1&order=1.5',
  'solution=two&step=&order=1e99',
  'explore-target=1000&explore-without=0+4+x',
  'explore-without=1+2+3',
  'explore-step=2',
])('%s is passed over', (keys) => {
  expect(parsePlace(new URLSearchParams(keys), PUZZLE)).toEqual(START);
});
