import { type Fraction, formatFraction, isWhole } from '../../numbers/fraction.ts';
import './numeral.css';

/** An exact value. A fraction is stacked, and still reads as `8/3`. */
export function Numeral({ value }: { value: Fraction }) {
  if (isWhole(value)) return <>{formatFraction(value)}</>;
  const { numerator, denominator } = value;
  return (
    <span class="numeral">
      {numerator < 0n && '−'}
      <span>
        <span>{String(numerator < 0n ? -numerator : numerator)}</span>
        <span class="unseen">/</span>
        <span>{String(denominator)}</span>
      </span>
    </span>
  );
}
