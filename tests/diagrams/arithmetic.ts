import fc from 'fast-check';

const leaf = (text, value) => ({ text, value });
const digit = fc.integer({ min: 1, max: 9 });
const number = fc.oneof(
  fc.integer({ min: -9, max: 9 }).map((n) => leaf(String(n), n)),
  fc.integer({ min: -99_999, max: 99_999 }).map((n) => leaf((n / 100).toFixed(2), n / 100)),
  fc.tuple(digit, digit).map(([a, b]) => leaf(`-${a}/${a + b}`, -a / (a + b))),
  fc.tuple(digit, digit).map(([a, b]) => leaf(`${b} ${a}/${a + b}`, b + a / (a + b))),
);

const WORK = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '÷': (a, b) => a / b };

function joined(left, sign, right) {
  const op = sign === '÷' && Math.abs(right.value) < 1e-6 ? '+' : sign;
  return leaf(`(${left.text} ${op} ${right.text})`, WORK[op](left.value, right.value));
}

/** Expressions of up to seven numbers, with their values as JavaScript works them out. */
export const arithmetic = fc
  .array(fc.tuple(number, fc.constantFrom(...Object.keys(WORK)), fc.nat(), fc.integer({ min: -2, max: 6 })), {
    minLength: 1,
    maxLength: 7,
  })
  .map((entries) => {
    const parts = entries.map(([{ text, value }, , , power]) =>
      value !== 0 && Math.abs(value) < 2 && power < 3 ? leaf(`(${text})^${power}`, value ** power) : leaf(text, value),
    );
    for (const [, sign, place, mood] of entries.slice(1)) {
      const at = place % (parts.length - 1);
      const { text, value } = joined(parts[at], sign, parts[at + 1]);
      parts.splice(at, 2, mood === 6 ? leaf(`-${text}`, -value) : leaf(text, value));
    }
    return parts[0];
  });
