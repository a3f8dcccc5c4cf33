import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { packCode, unpackCode } from '../../src/site/code-link.ts';
import { fingerprint } from '../../src/site/storage/fingerprint.ts';

const CODE = "export default (t) => t.write('héllo 🐢').circle(40);\n";
const refusal = (code) => expect.objectContaining({ name: 'TurtleboardError', code });

function linkOf(bytes) {
  const letters = Buffer.from(bytes).toString('base64url');
  return `1.${letters}.${fingerprint(letters)}`;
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

test('a link that is cut or changed anywhere is refused', () => {
  const packed = packCode(CODE);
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
  expect(() => unpackCode(`2${packCode(CODE).slice(1)}`)).toThrow(/format 2, from a newer/);
});

test('more than 1 MB is refused, before the rest is inflated', () => {
  expect(() => packCode('a'.repeat(2 ** 20 + 1))).toThrow(refusal('too-large'));
  const brokenAtItsEnd = deflateSync(new Uint8Array(2 ** 23)).slice(0, -20);
  expect(() => unpackCode(linkOf(brokenAtItsEnd))).toThrow(refusal('too-large'));
});
