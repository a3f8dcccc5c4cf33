import { expect, test } from 'vitest';
import { settings } from '../../src/site/collections/settings.ts';
import { PALETTES } from '../../src/site/puzzle/palettes-colors.ts';
import { readRange, readSeconds } from '../../src/site/puzzle/settings-text.ts';
import { parseRecord } from '../../src/site/storage/record.ts';

test('a time is a whole number of seconds, up to an hour', () => {
  expect(['1', ' 45 ', '3,600'].map((text) => readSeconds(text).seconds)).toEqual([1, 45, 3600]);
  for (const text of ['', '0', '-5', '2.5', '1e2', '4,5', 'ten', '3601'])
    expect(readSeconds(text)).toEqual({ error: expect.stringContaining('from 1 to 3,600') });
});

test('a fault in a range is put at the end that has it', () => {
  expect(readRange({ min: '7', max: '7' })).toEqual({ range: { min: 7, max: 7 } });
  expect(readRange({ min: '', max: '7' })).toEqual({ min: 'Type a whole number from 1 to 999,999.' });
  expect(readRange({ min: '9', max: '7' })).toEqual({ max: 'The highest target, 7, is below the lowest, 9.' });
});

test.each([
  { id: 'seconds', value: 0 },
  { id: 'range', value: { min: 9, max: 7 } },
  { id: 'palette', value: 'plaid' },
])('the store refuses %j', (record) => {
  expect(() => parseRecord(settings, record, 'It')).toThrow('It is damaged');
});

function luminance(hex) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  const [r, g, b] = channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}

test.each(Object.values(PALETTES))('all text in $title has a contrast of 4.5 or more', ({ colors }) => {
  const pairs = [
    ...['ink', 'muted', 'teal', 'coral'].flatMap((text) => ['page', 'card', 'well', 'paper'].map((on) => [text, on])),
    ...['sea', 'coral', 'sun'].map((on) => [`on-${on}`, on]),
  ];
  const weak = pairs.filter((pair) => {
    const [a, b] = pair.map((name) => luminance(colors[name]));
    return Math.max(a / b, b / a) < 4.5;
  });
  expect(weak).toEqual([]);
});
