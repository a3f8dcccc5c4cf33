import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AddressWriter } from '../../src/site/ui/player/address-writer.ts';

let writes: string[];
beforeEach(() => {
  writes = [];
  const writer = (how) => (_state, _title, hash) => {
    location.hash = hash;
    writes.push(how);
  };
  vi.useFakeTimers();
  vi.stubGlobal('location', { hash: '#/replay' });
  vi.stubGlobal('history', { pushState: writer('push'), replaceState: writer('replace') });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a change is in the address at once, and only the one that was asked for is pushed', () => {
  const address = new AddressWriter('/replay');
  address.pushNext();
  address.write({ seed: 1 });
  address.write({ seed: 1, step: 2 });
  expect([location.hash, writes]).toEqual(['#/replay?seed=1&step=2', ['push', 'replace']]);
});

test.each([16, 110, 260])("a change every %i ms stays under Safari's limit, and the last is written", (gap) => {
  const address = new AddressWriter('/replay');
  let step = 0;
  for (let time = 0; time < 10_000; time += gap) {
    address.write({ step: ++step });
    vi.advanceTimersByTime(gap);
  }
  vi.runAllTimers();
  expect(writes.length).toBeLessThan(100);
  expect(location.hash).toBe(`#/replay?step=${step}`);
});

test('nothing is written over the address that Back has reached', () => {
  const address = new AddressWriter('/replay');
  for (let step = 0; step < 200; step++) address.write({ step });
  location.hash = '#/replay?seed=7';
  vi.runAllTimers();
  address.write({ step: 1 });
  vi.runAllTimers();
  expect(location.hash).toBe('#/replay?seed=7');
});
