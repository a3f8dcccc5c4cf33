import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exactValue, leavesOf, stepsOf } from '../../src/numbers/expression.ts';
import { combine, startPlay, tilesInHand } from '../../src/numbers/play.ts';
import { otherOrders } from '../../src/numbers/regroup.ts';
import { checkWorking } from '../../src/numbers/working/check-working.ts';

const bracketed = (part) =>
  'op' in part ? `(${bracketed(part.left)} ${part.op} ${bracketed(part.right)})` : `${part.tile}`;
const tilesOf = (expression) => leavesOf(expression).sort((a, b) => a.index - b.index);

function ordersOf(working, rules = undefined) {
  const tiles = working.match(/\d+/g).map(Number);
  return otherOrders(checkWorking({ tiles, target: 24, rules }, working).expression, rules).map(bracketed);
}

/** The same for two expressions whose steps differ only in their order, or by a + b for b + a. */
function arithmeticOf(expression) {
  const sides = ({ text }) => text.split(' = ')[0].replace(/[()]/g, '').split(' ');
  return stepsOf(expression)
    .map((step) => ('+*'.includes(step.op) ? sides(step).sort() : sides(step)).join(' '))
    .sort()
    .join();
}

test('a run is grouped in each other way', () => {
  expect(ordersOf('1 + 2 + 4').sort()).toEqual(['((1 + 4) + 2)', '(1 + (2 + 4))']);
  expect(ordersOf('100 - 7 - 3').sort()).toEqual(['((100 - 3) - 7)', '(100 - (7 + 3))']);
});

test('five unlike terms have 7 × 5 × 3 groupings in all', () => {
  expect(ordersOf('1 + 2 + 4 + 8 + 16')).toHaveLength(105 - 1);
});

test('runs inside runs are regrouped too, and the least alike comes first', () => {
  const orders = ordersOf('(1 + 2 + 4) * 3 * 5');
  expect(orders).toHaveLength(3 * 3 - 1);
  expect(orders[0]).not.toMatch(/\(1 \+ 2\)|\* 3\) \* 5/);
});

test.each(['7', '75 + 3', '(75 + 3) * 9 + 4', '5 + 5 + 5', '6 * 10 / 4'])('%s has no other order', (working) => {
  expect(ordersOf(working)).toEqual([]);
});

test('fractions and negative steps are other orders only under Make 24, after the plain ones', () => {
  expect(ordersOf('6 * 10 / 4', 'make24')).toHaveLength(4);
  expect(ordersOf('9 + 2 - 5')).toEqual(['((9 - 5) + 2)', '(9 - (5 - 2))']);
  expect(ordersOf('9 + 2 - 5', 'make24').slice(0, 2)).toEqual(ordersOf('9 + 2 - 5'));
});

test.each([
  ['countdown', 1, 6],
  ['make24', 0, 5],
])('under %s each is legal, has the same value and tiles, and has steps of its own', (rules, min, maxLength) => {
  const hands = fc.array(fc.integer({ min, max: 12 }), { minLength: 3, maxLength });
  const moves = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...'+-*/'), fc.nat()), { minLength: 60, maxLength: 60 });
  let seen = 0;
  const property = fc.property(hands, moves, (tiles, tries) => {
    let play = startPlay({ tiles, target: 24, rules });
    for (const [a, op, b] of tries) {
      const hand = tilesInHand(play);
      play = combine(play, hand[a % hand.length].id, op, hand[b % hand.length].id).play ?? play;
    }
    fc.pre(tilesInHand(play).length === 1);
    const [{ expression, value }] = tilesInHand(play);
    const orders = otherOrders(expression, rules);
    for (const order of orders) {
      expect(checkWorking(play.puzzle, bracketed(order)).valid).toBe(true);
      expect(exactValue(order)).toEqual(value);
      expect(tilesOf(order)).toEqual(tilesOf(expression));
    }
    expect(new Set([expression, ...orders].map(arithmeticOf)).size).toBe(orders.length + 1);
    seen += orders.length;
  });
  fc.assert(property, { numRuns: 150, seed: 1 });
  expect(seen).toBeGreaterThan(300);
});
