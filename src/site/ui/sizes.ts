/**
 * The only sizes at which a layout may change. A style sheet names one, as in `@media (--phone)`,
 * `@media not (--narrow)` or `@container (--cramped)`, and the build writes in its condition.
 */
export const SIZES = {
  /** A box with no room for a row of large buttons. */
  cramped: '(width < 26rem)',
  /** An upright phone. */
  phone: '(width < 37rem)',
  /** Smaller than an upright tablet. */
  small: '(width < 48rem)',
  /** No room for a panel beside a large picture. */
  narrow: '(width < 56rem)',
  /** As low as a phone on its side. */
  low: '(height < 32rem)',
  /** An upright phone is wider than tall once its keyboard is open, so shape alone would not do. */
  landscape: '((width >= 36rem) and (orientation: landscape))',
};
