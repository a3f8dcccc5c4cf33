import { calculate, type Fraction, fraction, isWhole } from '../fraction.ts';
import { Fault, type Span } from '../working/fault.ts';
import { formatValue, type Sign, type Value } from './part.ts';

const MOST_DIGITS = 30;

/** Even 2 to this power has too many digits. */
const HIGHEST_POWER = 100n;

const sizeOf = (whole: bigint): bigint => (whole < 0n ? -whole : whole);

function tooLong(place: Span): Fault {
  return new Fault('too-long', place, `This has more than ${MOST_DIGITS} digits, which is too many to draw.`);
}

export function checkDigits(value: Value, place: Span): Value {
  const numbers = formatValue(value).replace('.', '').split(/\D/);
  if (numbers.some(({ length }) => length > MOST_DIGITS)) throw tooLong(place);
  return value;
}

export function negated(value: Value): Value {
  const text = value.numerator === 0n ? value.text : `−${formatValue(value)}`.replace('−−', '');
  return { ...value, numerator: -value.numerator, text };
}

/** What a step comes to. One with no answer is refused at its place. */
export function outcome(left: Fraction, op: Sign, right: Fraction, place: Span): Fraction {
  const value = op === '^' ? power(left, right, place) : calculate(left, op, right);
  if (value) return value;
  throw new Fault('divide-by-zero', place, 'This divides by 0, which has no answer.');
}

function power(base: Fraction, exponent: Fraction, place: Span): Fraction | undefined {
  if (!isWhole(exponent)) throw new Fault('fraction', place, 'A power must be a whole number, such as 2 or −1.');
  const [{ numerator, denominator }, times] = [base, sizeOf(exponent.numerator)];
  if (numerator === 0n && times === 0n) throw new Fault('divide-by-zero', place, '0 to the power 0 has no answer.');
  if (times > HIGHEST_POWER && (sizeOf(numerator) > 1n || denominator > 1n)) throw tooLong(place);
  // For 0, 1 and −1, it matters only whether a high power is odd.
  const raise = (whole: bigint) => whole ** (times > HIGHEST_POWER ? 2n + (times % 2n) : times);
  const raised = fraction(raise(numerator), raise(denominator));
  return exponent.numerator < 0n ? calculate(fraction(1), '/', raised) : raised;
}

/** Written as a decimal, if that ends. */
export function asDecimal(value: Fraction): Value {
  const { numerator, denominator } = value;
  // If it ends at all, it does so within as many places as its denominator has bits.
  const places = denominator.toString(2).length;
  const shifted = sizeOf(numerator) * 10n ** BigInt(places);
  if (isWhole(value) || shifted % denominator !== 0n) return value;
  const digits = String(shifted / denominator).padStart(places + 1, '0');
  const text = `${digits.slice(0, -places)}.${digits.slice(-places).replace(/0+$/, '')}`;
  return { ...value, text: numerator < 0n ? `−${text}` : text };
}
