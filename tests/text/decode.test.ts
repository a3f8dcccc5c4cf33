import { expect, test } from 'vitest';
import { decodeText } from '../../src/text/decode.ts';

const text = 'Zoë’s game: c2';

test.each(['', '\ufeff'])('UTF-8 and both orders of UTF-16 are read, with the mark %j', (mark) => {
  expect(decodeText(Buffer.from(mark + text))).toBe(text);
  expect(decodeText(Buffer.from(mark + text, 'utf16le'))).toBe(text);
  expect(decodeText(Buffer.from(mark + text, 'utf16le').swap16())).toBe(text);
});

test('Windows-1252 keeps its quotes, dashes and euro', () => {
  expect(decodeText(Uint8Array.of(0x80, 0x91, 0x63, 0x92, 0x96, 0x9f, 0xeb))).toBe('€‘c’–Ÿë');
});

test('a file marked as UTF-8 stays so, even with a damaged byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from('\ufeffZoë'), Uint8Array.of(0xff)]))).toBe('Zoë\ufffd');
});
