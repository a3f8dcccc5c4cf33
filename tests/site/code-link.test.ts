import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { packFiles, unpackFiles } from '../../src/site/code-files/code-link.ts';
import { fingerprint } from '../../src/site/storage/record.ts';

const CODE = "export default (t) => t.write('héllo 🐢').circle(40);\n";
const FILES = [
  { name: 'Żółw', code: CODE },
  { name: 'shapes', code: '\0"\\' },
];
const packCode = (code) => packFiles([{ name: 'One', code }]);
const unpackCode = (text) => unpackFiles(text)[0].code;
const refusal = (code) => expect.objectContaining({ name: 'TurtleboardError', code });

function linkOf(bytes, format = 1) {
  const letters = Buffer.from(bytes).toString('base64url');
  return `${format}.${letters}.${fingerprint(letters)}`;
}

test('any code comes back as it was, in letters that a link need not escape', () => {
  const comesBack = (code) => {
    const packed = packCode(code);
    expect(String(new URLSearchParams({ code: packed }))).toBe(`code=${packed}`);
    expect(unpackCode(packed)).toBe(code);
  };
  for (const code of ['', `\ufeff${CODE}`, '🐢'.repeat(2 ** 18)]) comesBack(code);
  fc.assert(fc.property(fc.string({ unit: 'binary', size: 'large' }), comesBack), { seed: 1 });
});

test('one file goes in format 1, and several in format 2 with their names and nothing else', () => {
  expect(packCode(CODE)).toMatch(/^1\./);
  const packed = packFiles(FILES.map((file) => ({ ...file, id: 'private' })));
  expect(packed).toBe(linkOf(deflateSync(Buffer.from(JSON.stringify(FILES)), { level: 9 }), 2));
  expect(unpackFiles(packed)).toEqual(FILES);
});

test.each(['', '{}', '[]', '[null]', '[{"name":"a"}]', '[{"name":1,"code":""}]'])('%j is no list of files', (json) => {
  expect(() => unpackFiles(linkOf(deflateSync(Buffer.from(json)), 2))).toThrow(refusal('bad-link'));
});

test('the limits are on all the files together', () => {
  const half = { name: 'a', code: 'a'.repeat(2 ** 19) };
  for (const files of [[half, half], Array(101).fill(FILES[0])]) {
    expect(() => packFiles(files)).toThrow(refusal('too-large'));
    expect(() => unpackFiles(linkOf(deflateSync(Buffer.from(JSON.stringify(files))), 2))).toThrow(refusal('too-large'));
  }
});

test.each([packCode(CODE), packFiles(FILES)])('link %# is refused if it is cut or changed anywhere', (packed) => {
  for (let at = 0; at < packed.length; at++) {
    const changed = packed.slice(0, at) + (packed[at] === 'a' ? 'b' : 'a') + packed.slice(at + 1);
    for (const text of [packed.slice(0, at), changed]) expect(() => unpackCode(text)).toThrow(refusal('bad-link'));
  }
});

test('a sound check over bytes that are not deflated text is refused', () => {
  const whole = deflateSync(Buffer.from(CODE));
  for (const bytes of [[255, 255], whole.slice(0, -5), deflateSync(Uint8Array.of(0xff))]) {
    expect(() => unpackCode(linkOf(bytes))).toThrow(refusal('bad-link'));
  }
});

test('a newer format is named', () => {
  expect(() => unpackCode(`3${packCode(CODE).slice(1)}`)).toThrow(/format 3, from a newer/);
});

test('more than 1 MB is refused, before the rest is inflated', () => {
  expect(() => packCode('a'.repeat(2 ** 20 + 1))).toThrow(refusal('too-large'));
  const brokenAtItsEnd = deflateSync(new Uint8Array(2 ** 23)).slice(0, -20);
  expect(() => unpackCode(linkOf(brokenAtItsEnd))).toThrow(refusal('too-large'));
});
