import { expect, test } from 'vitest';
import { fingerprint as ofMarkup } from '../../src/render/svg/markup.ts';
import { fingerprint as ofRecord } from '../../src/site/storage/record.ts';
import { fnv1a } from '../../src/text/fnv1a.ts';

test('the hash is FNV-1a', () => {
  expect(['', 'a', 'foobar'].map(fnv1a)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

test.each([
  ['', 'sazphai6', '0ztntfp'],
  ['foobar', '1609txvtt', '1h5yxyg'],
  ['é日本', 'qfx0vsru', '0xgrqfh'],
])('the fingerprints of "%s" never change', (text, markup, record) => {
  expect([ofMarkup(text), ofRecord(text)]).toEqual([markup, record]);
});
