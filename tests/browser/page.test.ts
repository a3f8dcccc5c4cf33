import { expect, test } from 'vitest';
import { openSite } from './site.ts';

const stateOf = (page) =>
  page.evaluate(async () => ({
    databases: (await indexedDB.databases()).filter(({ name }) => name === 'left').length,
    notes: [localStorage.left, sessionStorage.left],
    visits: history.length,
    year: new Date().getFullYear(),
  }));

// Each runs twice, so that the second time meets what the first has left.
test.each([1, 2])('a test finds no storage or history from another: %d', async () => {
  const page = await openSite('#/nowhere');
  expect(await stateOf(page)).toMatchObject({ databases: 0, notes: [undefined, undefined], visits: 2 });
  await page.evaluate(() => {
    location.hash = '#/elsewhere';
    sessionStorage.left = 1;
    addEventListener('pagehide', () => localStorage.setItem('left', 1));
    return new Promise((onsuccess) => Object.assign(indexedDB.open('left'), { onsuccess }));
  });
});

test.each([1, 2])('a test finds no clock from another: %d', async () => {
  const page = await openSite('#/nowhere');
  expect((await stateOf(page)).year).not.toBe(2001);
  await page.clock.setFixedTime(new Date(2001, 5));
});
