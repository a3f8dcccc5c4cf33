import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let writes: string[];
let write: (query: object, how?: string) => void;
beforeEach(async () => {
  writes = [];
  const writer = (how) => (_state, _title, hash) => {
    location.hash = hash;
    writes.push(how);
  };
  vi.useFakeTimers();
  vi.stubGlobal('location', { hash: '#/replay' });
  vi.stubGlobal('history', { state: {}, pushState: writer('push'), replaceState: writer('replace') });
  vi.resetModules();
  const { adoptAddress, writeAddress } = await import('../../src/site/ui/address.ts');
  adoptAddress();
  write = (query, how) => writeAddress('/replay', query, how);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a change is in the address at once, and only the one that was asked for is pushed', () => {
  write({ seed: 1 }, 'push');
  write({ seed: 1, step: 2 });
  expect([location.hash, writes]).toEqual(['#/replay?seed=1&step=2', ['push', 'replace']]);
});

test.each([16, 110, 260])("a change every %i ms stays under Safari's limit, and the last is written", (gap) => {
  let step = 0;
  for (let time = 0; time < 10_000; time += gap) {
    write({ step: ++step });
    vi.advanceTimersByTime(gap);
  }
  vi.runAllTimers();
  expect(writes.length).toBeLessThan(100);
  expect(location.hash).toBe(`#/replay?step=${step}`);
});

test('nothing is written over the address that Back has reached', () => {
  for (let step = 0; step < 200; step++) write({ step });
  location.hash = '#/replay?seed=7';
  vi.runAllTimers();
  write({ step: 1 });
  vi.runAllTimers();
  expect(location.hash).toBe('#/replay?seed=7');
});
